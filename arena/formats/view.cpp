#include "arena/formats/view.hpp"

#include <fmt/core.h>

#include "arena/formats/contest_view.hpp"
#include "arena/formats/table.hpp"
#include "arena/report/match_report.hpp"
#include "arena/report/run_warnings.hpp"

namespace sungka::arena {
namespace {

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
    const Standings& standings = view.standings;
    if (!view.format.ranking.empty()) return standings.in_order(view.format.ranking);
    if (!results.contest()) return standings.by_rating();
    return standings.in_order(results.contest()->ranking(standings.tally, standings.table));
}

std::vector<BotView> bots_of(const Results& results, const Ranking& ranking) {
    const Plan& plan = results.plan();
    std::vector<BotView> bots(plan.entrants.size());
    int place = 0;
    for (const int bot : ranking.order) {
        if (!plan.is_house_bot(bot) && !plan.is_retired(bot) && !plan.is_withdrawn(bot))
            bots[bot].place = ++place;
        bots[bot].score = results.tally().bots()[bot].score();
        bots[bot].node_overruns = results.node_overruns()[bot];
    }
    return bots;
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
    view.ranking = ranking_of(results, view);
    view.bots = bots_of(results, view.ranking);
    if (results.contest()) add_contest_view(*results.contest(), view);
    view.warnings = run_warnings(view);
    return view;
}

std::string progress_of(const Results& results) {
    const auto match = match_of(results);
    return results.state().progress() + (match && match->has_error ? "  " + elo_text(*match) : "");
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
