/// Who meets whom in the next round of a Swiss.
#pragma once

#include "arena/formats/swiss/standings.hpp"

namespace sungka::arena {

/// The rounds after which every bot can have met every other.
constexpr int rounds_until_all_meet(int bots) {
    return bots - 1 + bots % 2;
}

/// Top board first. With an odd number of bots, the one that is left out has the bye.
std::vector<std::array<int, 2>> pair_swiss_round(const Swiss& swiss);

}  // namespace sungka::arena
