#include "arena/stats/game_pool.hpp"

#include <algorithm>

namespace sungka::arena {
namespace {

constexpr int unlisted = -1;

/// By seen bot, the first that is rated under the same name.
std::vector<int> first_of_each(const std::vector<std::string>& rated_as) {
    std::map<std::string, int> firsts;
    std::vector<int> same_as;
    same_as.reserve(rated_as.size());
    for (const std::string& name : rated_as) {
        same_as.push_back(firsts.try_emplace(name, static_cast<int>(same_as.size())).first->second);
    }
    return same_as;
}

}  // namespace

GamePool::Totals GamePool::totals(Scoring scoring, const std::vector<SeenBot>& seen,
                                  const RosterOptions& options) const {
    Totals totals{.tally = Tally(0, scoring, true),
                  .roster = make_roster(seen, who_met(seen.size()), options)};
    const std::vector<int> same_as = first_of_each(totals.roster.rated_as);
    std::vector<int> numbers(seen.size(), unlisted);
    const auto number_of = [&](int bot) {
        int& number = numbers[same_as[bot]];
        if (number != unlisted) return number;
        totals.names.push_back(totals.roster.rated_as[bot]);
        return number = totals.tally.add_bot();
    };
    const auto seat = [&](GameOutcome& game) {
        if (same_as[game.bots[0]] == same_as[game.bots[1]]) {
            ++totals.against_self;
            return false;
        }
        game.bots = {number_of(game.bots[0]), number_of(game.bots[1])};
        return true;
    };

    for (PairOutcome pair : pairs_) {
        const std::array seated{seat(pair.games[0]), seat(pair.games[1])};
        if (seated[0]) totals.tally.add(pair);
    }
    for (GameOutcome single : singles_) {
        if (scoring == Scoring::pair) {
            ++totals.unpaired;
        } else if (seat(single)) {
            totals.tally.add(single);
        }
    }
    return totals;
}

Opponents GamePool::who_met(std::size_t bots) const {
    Opponents met(bots);
    const auto note = [&](const GameOutcome& game) {
        met[game.bots[0]].push_back(game.bots[1]);
        met[game.bots[1]].push_back(game.bots[0]);
    };
    for (const PairOutcome& pair : pairs_) note(pair.games[0]);
    for (const GameOutcome& single : singles_) note(single);
    for (std::vector<int>& opponents : met) {
        std::ranges::sort(opponents);
        opponents.erase(std::unique(opponents.begin(), opponents.end()), opponents.end());
    }
    return met;
}

}  // namespace sungka::arena
