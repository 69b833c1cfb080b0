/// Who meets whom in the next round of a Swiss.
#pragma once

#include "arena/stats/swiss.hpp"

namespace sungka::arena {

/// Top board first. With an odd number of bots, the one that is left out has the bye.
std::vector<std::array<int, 2>> pair_swiss_round(const Swiss& swiss, int rounds_in_all);

}  // namespace sungka::arena
