/// Checks a record against the rules, trusting nothing in it.
#pragma once

#include "arena/model/records.hpp"

namespace sungka::arena {

/// Throws InputError, naming the game and the error, unless replaying its moves gives exactly this
/// record.
void check_by_replay(const PairRecord& pair);

}  // namespace sungka::arena
