#include "bots/sigay/series_forecast.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <optional>
#include <string>
#include <tuple>

namespace sungka::sigay {
namespace {

/// The position after `round` ends with `souths` shells in South's store: the start of the next
/// round, or the end of the game.
Position after_round(const Rules& rules, int round, int souths) {
    std::string row = "0";
    for (int hole = 1; hole < rules.holes; ++hole) row += ",0";
    return Position::parse(rules, row + '/' + std::to_string(souths) + '/' + row + '/' +
                                      std::to_string(rules.total_shells() - souths) + " s play " +
                                      std::to_string(round));
}

/// Predicts the rest of a series, one round at a time.
class Projection {
public:
    Projection(const Rules& rules, const SeriesForecast::RoundForecast& forecast)
        : rules_(rules), forecast_(forecast) {}

    /// South's final margin. Empty if the series lasts to its last round.
    std::optional<int> margin(int round, int souths) {
        while (round < rules_.rounds) {
            const Position start = after_round(rules_, round, souths);
            if (start.over()) return start.margin();
            round = start.round();
            souths = start.store(Side::south) + souths_share(start);
        }
        return std::nullopt;
    }

private:
    /// How many of the shells in play South will get. The result is cached by board, because many
    /// starts differ only in their stores.
    int souths_share(const Position& start) {
        std::vector<int> board{index_of(start.mover()), static_cast<int>(start.phase())};
        for (const Side side : {Side::south, Side::north}) {
            for (int hole = 1; hole <= rules_.holes; ++hole) {
                board.push_back(start.burnt(side, hole) ? -1 : start.hole(side, hole));
            }
        }
        const auto [known, is_new] = shares_.try_emplace(board);
        if (is_new) {
            const int difference = (start.mover() == Side::south ? 1 : -1) * forecast_(start);
            const int souths = (rules_.total_shells() + difference) / 2;
            known->second =
                std::clamp(souths - start.store(Side::south), 0, start.shells_in_play());
        }
        return known->second;
    }

    Rules rules_;
    const SeriesForecast::RoundForecast& forecast_;
    std::map<std::vector<int>, int> shares_;
};

}  // namespace

SeriesForecast::SeriesForecast(const Rules& rules, const RoundForecast& forecast) {
    if (rules.series == Series::surplus) return;
    Projection projection(rules, forecast);
    margins_.resize(rules.rounds);
    for (int round = 1; round < rules.rounds; ++round) {
        for (int souths = 0; souths <= rules.total_shells(); ++souths) {
            const std::optional<int> margin = projection.margin(round, souths);
            if (!margin) {
                margins_[round].clear();
                break;
            }
            margins_[round].push_back(*margin);
        }
    }
}

bool SeriesForecast::covers(const Position& position) const {
    return position.round() < std::ssize(margins_) && !margins_[position.round()].empty();
}

int SeriesForecast::margin(const Position& position, int shells) const {
    assert(covers(position));
    assert(shells >= 0 && shells <= position.rules().total_shells());
    const std::vector<int>& souths = margins_[position.round()];
    return position.mover() == Side::south ? souths[shells]
                                           : -souths[position.rules().total_shells() - shells];
}

std::size_t SeriesForecast::choose(const Position& position, const std::vector<int>& shells) const {
    const int most = std::ranges::max(shells);
    const bool is_won = margin(position, most) > 0;
    const auto rank = [&](int result) {
        const int unlucky =
            std::max(result - position.rules().shells, position.store(position.mover()));
        const bool is_safe = result == most || !is_won || margin(position, unlucky) > 0;
        return std::tuple(is_safe, margin(position, result), result);
    };
    return std::ranges::max_element(shells, {}, rank) - shells.begin();
}

}  // namespace sungka::sigay
