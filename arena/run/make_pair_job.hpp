/// Builds the PairJob for a pairing, with the bots, the opening and the seeds.
#pragma once

#include "arena/formats/schedule.hpp"
#include "arena/model/pair_job.hpp"
#include "arena/model/plan.hpp"
#include "arena/openings/openings.hpp"

namespace sungka::arena {

PairJob make_pair_job(const Plan& plan, const Openings::Choice& opening, std::int64_t number,
                      const Pairing& pairing);

/// The seed of one use of chance in a hosted contest. It tells nothing of the run's seed, or of
/// another stream.
std::string seed_of_stream(const Plan& stored, const std::string& stream);

}  // namespace sungka::arena
