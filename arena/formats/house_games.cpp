#include "arena/formats/house_games.hpp"

#include "arena/formats/table.hpp"

namespace sungka::arena {

HouseGames house_games(const Plan& plan) {
    if (!plan.contest) return {};
    const bool are_all_games = contest_use(plan).house_games == ContestUse::HouseGames::only;
    HouseGames games{.passes = are_all_games ? plan.pairs : plan.contest->house_pairs};
    if (games.passes == 0) return {};
    std::vector<int> entries;
    std::vector<int> house;
    for (int bot = 0; bot < std::ssize(plan.entrants); ++bot) {
        (plan.is_house_bot(bot) ? house : entries).push_back(bot);
    }
    for (const int entry : entries) {
        for (const int bot : house) games.pairings.push_back({entry, bot});
    }
    return games;
}

}  // namespace sungka::arena
