/// Checks a record against the rules, trusting nothing in it.
#pragma once

#include "arena/model/records.hpp"

namespace sungka::arena {

/// Throws InputError, naming the game and the flaw, unless the rules give this very record.
void check_by_replay(const PairRecord& pair);

}  // namespace sungka::arena
