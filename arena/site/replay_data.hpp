/// One game as the page replays it: the engine's trace of each move, the clocks and the scores.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// A TracedMoves of page/replay_types.d.ts, which page/trace.js reads. Throws InputError if a move
/// is not legal.
JsonObject traced_moves_data(const Position& start, const std::vector<Move>& moves);

/// A Replay of the same file. Throws InputError if the stored moves are not legal.
JsonObject replay_data(const Plan& plan, const PairRecord& pair, int leg);

}  // namespace sungka::arena
