#include "arena/report/standings.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/report/rating_options.hpp"
#include "arena/report/text_table.hpp"
#include "arena/stats/scale.hpp"

namespace sungka::arena {
namespace {

constexpr Termination forfeit_causes[] = {Termination::time, Termination::illegal,
                                          Termination::crash, Termination::limit};

std::string percent(std::optional<double> share) {
    return share ? fmt::format("{:.1f}%", 100 * *share) : "-";
}

std::optional<std::string_view> bound_name(Bound bound) {
    if (bound == Bound::none) return std::nullopt;
    return bound == Bound::at_least ? "lower" : "upper";
}

std::string notes_on(const Standings& standings) {
    const Tally& tally = standings.tally;
    const RatingTable& table = standings.table;
    std::string notes =
        tally.scoring() == Scoring::pair
            ? "Scored by pair: its two margins are added, and W, D and L count pairs."
            : "Scored by game.";
    if (const auto score = tally.first_mover_score()) {
        notes += fmt::format(" South, the first seat, scored {}.", percent(score));
    }
    notes += '\n';
    if (standings.settings.fit_first_mover) {
        notes += fmt::format("South's advantage is {} ± {:.0f} Elo.\n",
                             rounded_elo(table.first_mover, table.first_mover_bound),
                             table.first_mover_error95);
    }
    if (std::ranges::any_of(table.ratings,
                            [](const Rating& r) { return r.bound != Bound::none; })) {
        notes += "> and < mark a bound: a clean sweep gives no best estimate.\n";
    }
    if (std::ranges::any_of(table.ratings, [](const Rating& r) { return r.group > 0; })) {
        notes += "No games join the groups above, so ratings compare only within a group.\n";
    }
    if (table.errors_estimated) notes += std::string(estimated_errors_note) + '\n';
    if (tally.duplicates() > 0) {
        notes += fmt::format("Left out of the scores and ratings as move-for-move repeats: {}.\n",
                             count_of(tally.duplicates(), "pair"));
    }
    if (tally.void_pairs() > 0) {
        notes += fmt::format("Left out because both bots forfeited a game: {}.\n",
                             count_of(tally.void_pairs(), "pair"));
    }
    return notes;
}

}  // namespace

Standings::Standings(std::vector<std::string> bot_names, Tally totals, const RatingSettings& rating)
    : names(std::move(bot_names)), tally(std::move(totals)), settings(rating) {
    table = rate(static_cast<int>(names.size()), tally.meetings(), rating_options(rating, names));
}

Ranking Standings::in_order(std::vector<int> order) const {
    assert(order.size() == names.size());
    std::vector<std::optional<double>> los(order.size());
    for (std::size_t place = 0; place + 1 < order.size(); ++place) {
        const Rating& upper = table.ratings[order[place]];
        const Rating& lower = table.ratings[order[place + 1]];
        if (upper.group != lower.group) continue;
        const double variance = table.gap_variance(order[place], order[place + 1]);
        if (variance <= 0) continue;
        los[order[place]] = normal_cdf((upper.elo - lower.elo) / std::sqrt(variance));
    }
    return {std::move(order), std::move(los)};
}

std::string Standings::text() const {
    TextTable rows({"#", "Name", "Elo", "±95%", "LOS", "Games", "W", "D", "L", "Score", "Margin"},
                   2);
    int group = 0;
    int rank = 0;
    for (const int bot : table.ranking) {
        const Rating& rating = table.ratings[bot];
        const BotTotals& totals = tally.bots()[bot];
        if (std::exchange(group, rating.group) != rating.group) {
            rank = 0;
            rows.add_row({"", fmt::format("(group {})", group + 1)});
        }
        const auto margin = totals.mean_margin();
        rows.add_row({std::to_string(++rank), names[bot], rounded_elo(rating.elo, rating.bound),
                      fmt::format("{:.0f}", rating.error95), percent(table.los_over_next[bot]),
                      std::to_string(totals.games), std::to_string(totals.wins),
                      std::to_string(totals.draws), std::to_string(totals.losses),
                      percent(totals.score()), margin ? fmt::format("{:+.1f}", *margin) : "-"});
    }
    return rows.text() + notes_on(*this);
}

std::string Standings::conduct_text() const {
    TextTable rows({"Name", "Forfeits", "Moves", "Mean move", "Longest", "Total"}, 2);
    for (const int bot : table.ranking) {
        const BotTotals& totals = tally.bots()[bot];
        std::string forfeits;
        for (const Termination cause : forfeit_causes) {
            if (const auto count = totals.forfeits_by_cause[static_cast<int>(cause)]) {
                forfeits +=
                    fmt::format("{}{} {}", forfeits.empty() ? "" : ", ", count, name_of(cause));
            }
        }
        const std::chrono::duration<double> time = totals.time;
        rows.add_row({names[bot], forfeits.empty() ? "0" : forfeits, std::to_string(totals.moves),
                      describe_duration(time / std::max<std::int64_t>(totals.moves, 1)),
                      describe_duration(totals.longest_move), describe_duration(time)});
    }
    return rows.text();
}

void Standings::add_to(JsonObject& json, const Ranking& ranking, Times times) const {
    using Millis = std::chrono::duration<double, std::milli>;
    std::vector<JsonObject> rows;
    for (const int bot : ranking.order) {
        const Rating& rating = table.ratings[bot];
        const BotTotals& totals = tally.bots()[bot];
        JsonObject causes;
        for (const Termination cause : forfeit_causes) {
            causes.add(name_of(cause), totals.forfeits_by_cause[static_cast<int>(cause)]);
        }
        rows.emplace_back()
            .add("name", names[bot])
            .add("games", totals.games)
            .add("wins", totals.wins)
            .add("draws", totals.draws)
            .add("losses", totals.losses)
            .add("forfeits", totals.forfeits())
            .add("elo", rating.elo)
            .add("error95", rating.error95)
            .add("bound", bound_name(rating.bound))
            .add("group", rating.group + 1)
            .add("los_over_next", ranking.los_over_next[bot])
            .add("mean_margin", totals.mean_margin())
            .add("forfeits_by_cause", causes);
        if (times == Times::unknown) continue;
        rows.back()
            .add("moves", totals.moves)
            .add("total_ms", Millis(totals.time).count())
            .add("longest_ms", Millis(totals.longest_move).count());
    }
    json.add("games", tally.games())
        .add("scoring", name_of(tally.scoring()))
        .add("standings", rows)
        .add("duplicates", tally.duplicates())
        .add("void_pairs", tally.void_pairs())
        .add("first_mover_score", tally.first_mover_score())
        .add("first_mover", table.first_mover)
        .add("first_mover_error95", table.first_mover_error95)
        .add("first_mover_bound", bound_name(table.first_mover_bound));
    if (table.errors_estimated) json.add("errors_estimated", true);
}

std::string_view bound_mark(Bound bound) {
    return names("", ">", "<")[static_cast<int>(bound)];
}

std::string rounded_elo(double elo, Bound bound) {
    return fmt::format("{}{:+}", bound_mark(bound), std::lround(elo));
}

}  // namespace sungka::arena
