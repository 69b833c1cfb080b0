/// One game as the page replays it: the engine's trace of each move, the clocks and the scores.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// Throws InputError if the stored moves are not legal. page/trace.js reads the traces.
JsonObject replay_data(const Plan& plan, const PairRecord& pair, int leg);

}  // namespace sungka::arena
