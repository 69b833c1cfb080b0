/// One move to ask a bot's simulation about, and what that move tests.
#pragma once

#include <bitset>

#include <sungka/trace.hpp>

#include "arena/player/simulation_rules.hpp"

namespace sungka::arena {

/// A bit for each rule that a move uses, and for each circumstance in which code tends to slip.
using MoveTraits = std::bitset<64>;

struct SimulationCase {
    Position before;
    Move move = 0;
    Move others_choice = 0;  ///< 0 unless the phase is `open`
    Position after;
    Position after_as_last_round;  ///< differs from `after` only if the move ends a round
    TestedRule rule = TestedRule::sowing;
    MoveTraits traits;
    int drops = 0;
    Place landing;  ///< of the last shell
};

/// Plays a legal move in the engine, and sorts it by what happened.
SimulationCase make_case(const Position& before, Move move, Move others_choice);

}  // namespace sungka::arena
