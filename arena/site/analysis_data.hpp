/// A judge's verdicts on one game, as the replay shows them.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/model/move_verdict.hpp"

namespace sungka::arena {

/// The value of a Replay's field `analysis`, in page/replay_types.d.ts. It tells nothing of a move
/// that has no verdict.
JsonObject analysis_data(const GameAnalysis& analysis);

}  // namespace sungka::arena
