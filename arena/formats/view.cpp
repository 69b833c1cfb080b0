#include "arena/formats/view.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "arena/formats/contest_view.hpp"
#include "arena/formats/table.hpp"
#include "arena/report/match_report.hpp"
#include "arena/report/run_warnings.hpp"

namespace sungka::arena {
namespace {

/// The LOS at which a gap's 95% interval no longer holds 0.
constexpr double sure_los = 0.975;

/// Empty unless two bots play each other.
std::optional<MatchEstimate> match_of(const Results& results) {
    const Plan& plan = results.plan();
    if (plan.entrants.size() != 2 || results.format().traits.varies_one_bot) return std::nullopt;
    const std::vector<Meeting> meetings = results.tally().meetings();
    return estimate_match(
        meetings.empty() ? Meeting{} : meetings[0],
        {.first_mover = plan.rating.first_mover, .fit_first_mover = plan.rating.fit_first_mover});
}

Ranking ranking_of(const Results& results, const RunView& view) {
    const Plan& plan = view.plan;
    const Standings& standings = view.standings;
    // A finished run must place every contender, even one that had only a bye.
    const auto has_no_place = [&](int bot) {
        return !is_contender(plan, bot) || results.format().traits.varies_one_bot ||
               (!view.finished && standings.tally.bots()[bot].games == 0);
    };
    std::vector<Criterion> criteria = view.format.criteria;
    if (criteria.empty() && results.contest()) criteria = results.contest()->criteria(standings);
    if (criteria.empty()) {
        std::vector<int> unplaced = standings.table.ranking;
        std::erase_if(unplaced, std::not_fn(has_no_place));
        return standings.by_rating(unplaced);
    }
    const std::vector<int> order = order_by(criteria);
    std::vector<int> placed = order;
    std::erase_if(placed, has_no_place);
    const std::string last_resort = plan.contest ? "by lot" : "by seed";
    return standings.in_order(order, places_by(criteria, placed, view.finished ? last_resort : ""));
}

/// Whether the bot is surely weaker than all that are placed above it, and stronger than the rest.
bool has_sure_place(const RunView& view, int bot) {
    const std::vector<Placing>& places = view.ranking.places;
    if (places[bot].number.value_or(places_with_medals + 1) > places_with_medals) return false;
    return std::ranges::all_of(view.ranking.order, [&](int other) {
        if (other == bot || !places[other].number) return true;
        const RatingTable& table = view.standings.table;
        const auto los = places[bot].number < places[other].number ? table.los(bot, other)
                                                                   : table.los(other, bot);
        return los >= sure_los;
    });
}

void add_bots(const Results& results, RunView& view) {
    view.lines = view.standings.lines(view.ranking);
    for (int bot = 0; bot < std::ssize(view.lines); ++bot) {
        view.bots.push_back({.place = view.ranking.places[bot].number,
                             .is_sure = has_sure_place(view, bot),
                             .score = results.tally().bots()[bot].score(),
                             .node_overruns = results.node_overruns()[bot]});
        if (!view.format.merits.empty()) view.lines[bot].merit = view.format.merits[bot];
    }
}

std::vector<std::string> standings_notes(const RunView& view) {
    std::vector<std::string> notes;
    if (view.contest) {
        notes = view.contest->notes;
        notes.insert(notes.begin(), view.contest->ranking_rule);
    } else if (!view.format.ranking_rule.empty()) {
        notes.push_back(view.format.ranking_rule);
    }
    const auto general = view.contest ? view.standings.notes(view.ranking, "ratings")
                                      : view.standings.notes(view.ranking);
    notes.insert(notes.end(), general.begin(), general.end());
    return notes;
}

}  // namespace

RunView view_of(const Results& results) {
    const Plan& plan = results.plan();
    RunView view{.plan = plan,
                 .standings = Standings(entrant_names(plan.entrants), results.tally(), plan.rating),
                 .match = match_of(results),
                 .format = results.state().view(results.tally()),
                 .openings_ran_out = results.openings_ran_out(),
                 .unbalanced_pairs = results.unbalanced_pairs()};
    if (!view.is_standing()) view.planned_games = results.planned_games();
    view.finished =
        results.concluded() || (view.planned_games && view.games() >= *view.planned_games);
    view.ranking = ranking_of(results, view);
    add_bots(results, view);
    if (results.contest()) add_contest_view(*results.contest(), view);
    view.notes = standings_notes(view);
    view.warnings = run_warnings(view);
    return view;
}

std::string progress_of(const Results& results) {
    const auto match = match_of(results);
    return results.state().progress() +
           (match && match->has_error ? "  Elo " + elo_text(*match) : "");
}

std::string describe_plan(const Plan& plan) {
    std::string limits = plan.entrants[0].limits.text();
    for (const Entrant& bot : plan.entrants) {
        if (bot.limits != plan.entrants[0].limits) limits = "limits by bot";
    }
    return fmt::format("{}; {}; {}; openings {}; seed {}", format_of(plan).describe(plan),
                       plan.rules.short_form(), limits,
                       plan.openings == OpeningKind::book ? plan.book_name : name_of(plan.openings),
                       plan.seed);
}

}  // namespace sungka::arena
