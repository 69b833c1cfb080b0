#include "arena/schedule/house_games.hpp"

#include "arena/stats/contest_table.hpp"

namespace sungka::arena {

HouseGames house_games(const Plan& plan) {
    if (!plan.contest) return {};
    HouseGames games{.passes =
                         plan.format == Format::gauntlet ? plan.pairs : plan.contest->house_pairs};
    if (games.passes == 0) return {};
    std::vector<int> entries;
    std::vector<int> house;
    for (int bot = 0; bot < std::ssize(plan.entrants); ++bot) {
        (is_house_bot(plan, bot) ? house : entries).push_back(bot);
    }
    for (const int entry : entries) {
        for (const int bot : house) games.pairings.push_back({entry, bot});
    }
    return games;
}

}  // namespace sungka::arena
