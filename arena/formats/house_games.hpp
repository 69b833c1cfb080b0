/// The games of a contest's entries against its house bots, for formats that do not schedule them.
#pragma once

#include "arena/model/plan.hpp"

namespace sungka::arena {

/// They are played first. They count for the ratings, and not for a format's rounds.
struct HouseGames {
    std::vector<std::array<int, 2>> pairings;  ///< each entry with each house bot
    std::int64_t passes = 0;                   ///< how many times the list is played through

    std::int64_t pairs() const { return passes * std::ssize(pairings); }
};

/// None outside a contest. A contest's gauntlet has no other games.
HouseGames house_games(const Plan& plan);

}  // namespace sungka::arena
