/// Fills a pairing out into a Fixture: the bots, the opening and the seeds.
#pragma once

#include "arena/model/fixture.hpp"
#include "arena/schedule/openings.hpp"
#include "arena/schedule/schedule.hpp"

namespace sungka::arena {

Fixture make_fixture(const Plan& plan, const Openings::Choice& opening, std::int64_t number,
                     const Pairing& pairing);

}  // namespace sungka::arena
