/// Games as JSON lines, complete enough to train on without a rules engine.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// One game, with these names for its bots.
JsonObject game_json(const PairRecord& pair, int leg, std::string_view south,
                     std::string_view north);

/// Two lines, one for each game.
std::string jsonl_of(const Plan& plan, const PairRecord& pair);

}  // namespace sungka::arena
