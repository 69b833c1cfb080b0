/// Games as JSON lines, complete enough to train on without a rules engine.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// Two lines, one for each game.
std::string jsonl_of(const Plan& plan, const PairRecord& pair);

}  // namespace sungka::arena
