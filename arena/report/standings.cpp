#include "arena/report/standings.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/report/figures.hpp"
#include "arena/report/rating_options.hpp"
#include "arena/report/text_table.hpp"

namespace sungka::arena {
namespace {

constexpr Termination forfeit_causes[] = {Termination::time, Termination::illegal,
                                          Termination::crash, Termination::limit};

std::optional<std::string_view> bound_name(Bound bound) {
    if (bound == Bound::none) return std::nullopt;
    return bound == Bound::at_least ? "lower" : "upper";
}

bool is_rated(const Standings& standings, int bot) {
    return standings.tally.bots()[bot].rated_games > 0;
}

bool has_groups(const Standings& standings) {
    for (int bot = 0; bot < std::ssize(standings.names); ++bot) {
        if (is_rated(standings, bot) && standings.table.ratings[bot].group > 0) return true;
    }
    return false;
}

}  // namespace

Standings::Standings(std::vector<std::string> bot_names, Tally totals, const RatingSettings& rating)
    : names(std::move(bot_names)), tally(std::move(totals)), settings(rating) {
    table = rate(static_cast<int>(names.size()), tally.meetings(), rating_options(rating, names));
}

Criterion Standings::rating_criterion() const {
    constexpr double group_gap = 1e9;  // more than any two ratings differ by
    Criterion criterion{"rating"};
    for (const Rating& rating : table.ratings) {
        // Rounded, so that the fit's last digits break no tie.
        criterion.values.push_back(std::round(100 * rating.elo) - group_gap * rating.group);
    }
    return criterion;
}

Ranking Standings::by_rating(const std::vector<int>& unplaced) const {
    const std::vector criteria{rating_criterion()};
    std::vector<int> order = order_by(criteria);
    std::vector<int> placed = order;
    std::erase_if(placed, [&](int bot) {
        return !is_rated(*this, bot) || std::ranges::count(unplaced, bot) > 0;
    });
    std::vector<Placing> places = places_by(criteria, placed);
    std::map<int, int> above_group;
    for (const int bot : placed) {
        int& number = *places[bot].number;
        number -= above_group.try_emplace(table.ratings[bot].group, number - 1).first->second;
    }
    Ranking ranking = in_order(std::move(order), std::move(places));
    ranking.by_group = has_groups(*this);
    return ranking;
}

Ranking Standings::in_order(std::vector<int> order, std::vector<Placing> places) const {
    assert(order.size() == names.size());
    std::vector<std::optional<double>> over_next(order.size());
    for (std::size_t index = 0; index + 1 < order.size(); ++index)
        over_next[order[index]] = table.los(order[index], order[index + 1]);
    return {std::move(order), std::move(over_next), std::move(places)};
}

std::vector<StandingsLine> Standings::lines(const Ranking& ranking) const {
    std::vector<StandingsLine> all;
    for (int bot = 0; bot < std::ssize(names); ++bot) {
        const Rating& rating = table.ratings[bot];
        const BotTotals& totals = tally.bots()[bot];
        const auto if_rated = [&](const std::string& text) {
            return is_rated(*this, bot) ? text : std::string(no_figure);
        };
        all.push_back({.place = ranking.places[bot].text(),
                       .elo = if_rated(rounded_elo(rating.elo, rating.bound)),
                       .error = if_rated(rounded_text(rating.error95)),
                       .los = likelihood_text(ranking.los_over_next[bot]),
                       .score = percent_text(totals.score()),
                       .margin = signed_text(totals.mean_margin(), 1),
                       .tie_break = ranking.places[bot].tie_break});
    }
    return all;
}

std::vector<std::string> Standings::notes(const Ranking& ranking,
                                          std::string_view without_repeats) const {
    std::vector<std::string> all{
        tally.scoring() == Scoring::pair
            ? "Scored by pair: its two margins are added, and W, D and L count pairs."
            : "Scored by game."};
    if (const auto score = tally.first_mover_score())
        all[0] += fmt::format(" South, the first seat, scored {}.", percent_text(score));
    if (std::ranges::any_of(ranking.places, &Placing::shared))
        all.emplace(all.begin(), "= marks a place that level bots share.");
    if (settings.fit_first_mover) {
        all.push_back(fmt::format("South's advantage is {} ± {} Elo.",
                                  rounded_elo(table.first_mover, table.first_mover_bound),
                                  rounded_text(table.first_mover_error95)));
    }
    if (std::ranges::any_of(table.ratings, [](const Rating& r) { return r.bound != Bound::none; }))
        all.emplace_back("> and < mark a bound: a clean sweep gives no best estimate.");
    if (has_groups(*this))
        all.emplace_back("No games join the groups above, so ratings compare only within a group.");
    if (table.errors_estimated) {
        all.emplace_back(
            "With so many bots, the errors and LOS are estimated by sampling. The ratings are "
            "exact.");
    }
    if (tally.duplicates() > 0) {
        all.push_back(fmt::format("Left out of the {} as move-for-move repeats: {}.",
                                  without_repeats, count_of(tally.duplicates(), "pair")));
    }
    if (tally.void_pairs() > 0) {
        all.push_back(fmt::format("Left out of the {} because both bots forfeited a game: {}.",
                                  without_repeats, count_of(tally.void_pairs(), "pair")));
    }
    return all;
}

std::string Standings::text() const {
    const Ranking ranking = by_rating();
    return fmt::format("{}{}\n", table_text(ranking, lines(ranking)),
                       fmt::join(notes(ranking), "\n"));
}

std::string Standings::table_text(const Ranking& ranking, const std::vector<StandingsLine>& lines,
                                  const std::string& merit_heading) const {
    TextTable rows({"#", "Name", merit_heading, "Elo", "±95%", "LOS", "Games", "W", "D", "L",
                    "Score", "Margin", "Tie-break"},
                   2);
    int group = 0;
    for (const int bot : ranking.order) {
        const StandingsLine& line = lines[bot];
        const BotTotals& totals = tally.bots()[bot];
        if (ranking.by_group && is_rated(*this, bot) && table.ratings[bot].group != group) {
            group = table.ratings[bot].group;
            rows.add_row({"", fmt::format("(group {})", group + 1)});
        }
        rows.add_row({line.place, names[bot], line.merit, line.elo, line.error, line.los,
                      std::to_string(totals.games), std::to_string(totals.wins),
                      std::to_string(totals.draws), std::to_string(totals.losses), line.score,
                      line.margin, line.tie_break});
    }
    rows.drop_if_empty(merit_heading);
    rows.drop_if_empty("Tie-break");
    return rows.text();
}

std::string Standings::conduct_text(const Ranking& ranking) const {
    TextTable rows({"Name", "Forfeits", "Moves", "Mean move", "Longest", "Total"}, 2);
    for (const int bot : ranking.order) {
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
        const std::string& tie_break = ranking.places[bot].tie_break;
        JsonObject causes;
        for (const Termination cause : forfeit_causes) {
            causes.add(name_of(cause), totals.forfeits_by_cause[static_cast<int>(cause)]);
        }
        rows.emplace_back()
            .add("name", names[bot])
            .add("place", ranking.places[bot].number)
            .add("tie_break", tie_break.empty() ? std::nullopt : std::optional(tie_break))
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
    return std::string(bound_mark(bound)) + signed_text(elo);
}

}  // namespace sungka::arena
