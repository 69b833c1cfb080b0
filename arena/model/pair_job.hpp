/// One pair of games to be played, with all that a slot needs to play it.
#pragma once

#include <array>
#include <cstdint>

#include "arena/model/entrant.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

struct PairJob {
    PairLabel label;
    Position opening;
    Timing timing;

    /// The first is South in the first game and North in the second.
    std::array<Entrant, 2> bots;
    std::array<int, 2> entrants{};  ///< their numbers in the Plan

    std::array<std::array<int, 2>, 2> seeds{};  ///< by game, then by side

    bool enforces_nodes = false;  ///< reporting far more nodes than the limit is a forfeit
    bool keeps_logs = false;      ///< the record is to have each game's standard error
};

}  // namespace sungka::arena
