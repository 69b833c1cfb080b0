#include "arena/stats/game_pool.hpp"

#include <set>

#include <fmt/core.h>

#include "arena/base/errors.hpp"

namespace sungka::arena {
namespace {

constexpr int unlisted = -1;

std::string distinct_name(std::string_view name, std::string_view identity,
                          std::set<std::string>& taken) {
    constexpr std::size_t fewest_digits = 6;
    std::string wanted = fmt::format("{}@{}", name, identity.substr(0, fewest_digits));
    if (taken.contains(wanted)) wanted = fmt::format("{}@{}", name, identity);
    while (!taken.insert(wanted).second) wanted += '+';
    return wanted;
}

}  // namespace

int GamePool::bot(std::string_view name, std::string_view identity) {
    key_.assign(name).append(1, '\n').append(identity);
    const auto [entry, is_new] = numbers_.try_emplace(key_, static_cast<int>(bots_.size()));
    if (is_new) {
        if (bots_.size() == most_bots) {
            throw InputError(fmt::format("there are more than {} bots to rate", most_bots));
        }
        bots_.push_back({std::string(name), std::string(identity)});
    }
    return entry->second;
}

GamePool::Totals GamePool::totals(Scoring scoring) const {
    std::map<std::string, std::vector<int>> identified;
    std::set<std::string> taken;
    for (int bot = 0; bot < std::ssize(bots_); ++bot) {
        taken.insert(bots_[bot].name);
        if (!bots_[bot].identity.empty()) identified[bots_[bot].name].push_back(bot);
    }
    std::vector<int> same_as;
    for (const Bot& bot : bots_) {
        const std::vector<int>& known = identified[bot.name];
        same_as.push_back(known.size() == 1 ? known[0] : static_cast<int>(same_as.size()));
    }

    Totals totals{.tally = Tally(0, scoring, true)};
    std::vector<int> numbers(bots_.size(), unlisted);
    const auto number_of = [&](int bot) {
        int& number = numbers[same_as[bot]];
        if (number != unlisted) return number;
        const auto& [name, identity] = bots_[same_as[bot]];
        const bool is_namesake = !identity.empty() && identified[name].size() > 1;
        totals.names.push_back(is_namesake ? distinct_name(name, identity, taken) : name);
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
    for (const auto& [name, bots] : identified) {
        if (bots.size() > 1) totals.namesakes.push_back(name);
    }
    return totals;
}

}  // namespace sungka::arena
