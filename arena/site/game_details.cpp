#include "arena/site/game_details.hpp"

#include <algorithm>
#include <utility>

#include "arena/site/public_text.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t most_listed_forfeits = 20;

}  // namespace

void GameDetails::add(const PairRecord& pair) {
    const auto [first, second] = std::ranges::minmax(pair.games[0].entrants);
    HeadToHead& met = meetings_[{first, second}];
    const BotTotals totals = tally_of_pair(pair, first, plan_.scoring).bots()[0];
    const std::array results{totals.wins, totals.draws, totals.losses};
    for (const int kind : {0, 1, 2}) met.results[kind] += results[kind];
    const bool is_void = !totals.score();
    met.void_pairs += is_void ? 1 : 0;
    met.finished_games += totals.finished_games;
    if (!plan_.contest) met.margin_sum += totals.margin_sum;
    for (const int leg : {0, 1}) {
        add_game(pair, leg);
        const GameRecord& game = pair.games[leg];
        if (plan_.contest && !is_void)
            met.margin_sum += game.entrants[0] == first ? *game.margin : -*game.margin;
    }
    if (has_rounds_ && std::exchange(met.latest_round, pair.label.batch) != pair.label.batch) {
        cited_games_.insert({pair.game_id(0), pair.game_id(1)});
    }
}

void GameDetails::add_game(const PairRecord& pair, int leg) {
    const GameRecord& game = pair.games[leg];
    for (const Ply& ply : game.plies) {
        MoveTimes& times = conduct_[game.entrants[index_of(ply.side)]].move_times;
        std::size_t bin = 0;
        for (Duration top(10); ply.time >= top && bin + 1 < times.size(); top *= 10) ++bin;
        ++times[bin];
    }
    for (const int side : {0, 1}) {
        const int bot = game.entrants[side];
        Conduct& conduct = conduct_[bot];
        if (game.termination() == Termination::normal) {
            ++conduct.margins[side == 0 ? *game.margin : -*game.margin];
        } else if (game.forfeits[side] && conduct.first_forfeits.size() < most_listed_forfeits) {
            cited_games_.insert(pair.game_id(leg));
            conduct.first_forfeits.push_back(forfeit_data(plan_, bot, *game.forfeits[side])
                                                 .add("against", game.entrants[1 - side])
                                                 .add("game", pair.game_id(leg))
                                                 .add("moves", game.plies.size()));
        }
    }
}

JsonObject GameDetails::bot_data(int bot) const {
    const Conduct conduct = conduct_.contains(bot) ? conduct_.at(bot) : Conduct{};
    std::vector<std::array<std::int64_t, 2>> margins;
    margins.reserve(conduct.margins.size());
    for (const auto& [margin, games] : conduct.margins) margins.push_back({margin, games});
    return JsonObject()
        .add("margins", margins)
        .add("moveTimes", conduct.move_times)
        .add("firstForfeits", conduct.first_forfeits);
}

std::vector<std::array<std::int64_t, 8>> GameDetails::meetings() const {
    std::vector<std::array<std::int64_t, 8>> rows;
    rows.reserve(meetings_.size());
    for (const auto& [who, met] : meetings_) {
        rows.push_back({who[0], who[1], met.results[0], met.results[1], met.results[2],
                        met.finished_games, met.margin_sum, met.void_pairs});
    }
    return rows;
}

}  // namespace sungka::arena
