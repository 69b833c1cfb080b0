/// One stream of openings and seeds, such as the ladder's or a milestone's.
#pragma once

#include "arena/model/pair_job.hpp"
#include "arena/openings/balanced_openings.hpp"
#include "arena/openings/opening_finder.hpp"
#include "arena/store/contest_store.hpp"

namespace sungka::arena {

/// What a team sees of one stream tells it nothing of another.
class PairStream {
public:
    PairStream(ContestStore& store, const std::string& name);
    PairStream(const PairStream&) = delete;

    /// The job has the stream's opening of that number, which `finder` makes if it is new.
    PairJob job(std::int64_t pair_number, std::int64_t opening, std::array<Entrant, 2> bots,
                OpeningFinder& finder);

private:
    Openings::Choice opening_at(std::int64_t number, OpeningFinder& finder);

    Plan plan_;  ///< with the stream's seed
    std::optional<Openings> openings_;
    std::optional<BalancedOpenings> balanced_;
};

}  // namespace sungka::arena
