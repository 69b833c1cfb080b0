#include "arena/site/run_data.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/model/game_clock.hpp"
#include "arena/report/figures.hpp"
#include "arena/report/match_report.hpp"
#include "arena/report/summary.hpp"
#include "arena/site/rule_examples.hpp"

namespace sungka::arena {
namespace {

/// For each two bots that met, the first's score without repeats. Empty if there are no repeats.
std::vector<std::array<double, 3>> rated_scores(const Tally& tally) {
    std::vector<std::array<double, 3>> scores;
    if (tally.duplicates() == 0) return scores;
    for (const Meeting& meeting : tally.meetings()) {
        scores.push_back({static_cast<double>(meeting.first), static_cast<double>(meeting.second),
                          score_in(meeting)});
    }
    return scores;
}

JsonObject forfeit_counts(const BotTotals& totals) {
    JsonObject counts;
    for (std::size_t cause = 0; cause < totals.forfeits_by_cause.size(); ++cause) {
        if (const auto count = totals.forfeits_by_cause[cause]) {
            counts.add(name_of(static_cast<Termination>(cause)), count);
        }
    }
    return counts;
}

JsonObject line_data(const StandingsLine& line) {
    return JsonObject()
        .add("place", line.place)
        .add("range", line.range)
        .add("merit", line.merit)
        .add("elo", line.elo)
        .add("error", line.error)
        .add("los", line.los)
        .add("score", line.score)
        .add("margin", line.margin)
        .add("tieBreak", line.tie_break);
}

std::string time_use_text(const BotTotals& totals) {
    const std::chrono::duration<double> time = totals.time;
    return fmt::format("{} took {}: {} on average, and {} at most.", count_of(totals.moves, "move"),
                       describe_duration(time),
                       describe_duration(time / std::max<std::int64_t>(totals.moves, 1)),
                       describe_duration(totals.longest_move));
}

JsonObject bot_data(const RunView& view, int bot) {
    const Plan& plan = view.plan;
    const Entrant& entrant = plan.entrants[bot];
    const BotTotals& totals = view.standings.tally.bots()[bot];
    const Rating& rating = view.standings.table.ratings[bot];
    const auto start = GameClock(entrant.limits, plan.timing).remaining();
    return JsonObject()
        .add("name", printable(plan.public_name(bot)))
        .add("house", plan.is_house_bot(bot))
        .add("retired", plan.is_retired(bot))
        .add("withdrawn", plan.is_withdrawn(bot))
        .add("place", view.bots[bot].place)
        .add("sure", view.bots[bot].is_sure)
        .add("line", line_data(view.lines[bot]))
        .add("rated", totals.rated_games > 0)
        .add("limits", entrant.limits.text())
        .add("clock", start ? std::optional(*start / Milliseconds(1)) : std::nullopt)
        .add("elo", rating.elo)
        .add("error", rating.error95)
        .add("bound", bound_mark(rating.bound))
        .add("group", rating.group)
        .add("anchor", plan.rating.anchors.contains(entrant.name))
        .add("games", totals.games)
        .add("results", std::array{totals.wins, totals.draws, totals.losses})
        .add("changes", entrant.games_of_changes())
        .add("timeUse", time_use_text(totals))
        .add("forfeits", forfeit_counts(totals));
}

std::optional<JsonObject> match_data(const RunView& view) {
    if (!view.match) return std::nullopt;
    const MatchEstimate& match = *view.match;
    return JsonObject()
        .add("pentanomial", view.standings.tally.pentanomial())
        .add("elo", match.has_error ? elo_text(match) : std::string(no_figure))
        .add("los", likelihood_text(match.has_error ? std::optional(match.los) : std::nullopt));
}

JsonObject summary_data(const RunView& view) {
    return JsonObject()
        .add("finished", view.finished)
        .add("standing", view.is_standing())
        .add("played", games_text(view))
        .add("stopped", stopped_text(view))
        .add("outcome", outcome_text(view, Names::in_public))
        .add("advice", view.format.advice)
        .add("command", view.contest ? "" : command_to_go_on(view, "DIR"))
        .add("medallists", medallists(view));
}

}  // namespace

JsonObject run_data(const RunView& view, const GameDetails& details, const SiteOptions& options) {
    const Plan& plan = view.plan;
    const Tally& tally = view.standings.tally;
    std::vector<JsonObject> bots;
    bots.reserve(view.bots.size());
    for (int bot = 0; bot < std::ssize(view.bots); ++bot)
        bots.push_back(bot_data(view, bot).merge(details.bot_data(bot)));
    return JsonObject()
        .add("title", printable(options.title))
        .add("contest", view.contest.has_value())
        .add("ranksByScore", view.contest && view.contest->ranks_by_score)
        .add("meritHeading", view.format.merit_heading)
        .add("placesByGroup", view.ranking.by_group)
        .add("summary", summary_data(view))
        .add("notes", view.notes)
        .add("format", plan.format)
        .add("rules", plan.rules.short_form())
        .add("fullRules", plan.rules.full_form())
        .add("ruleExamples", rule_examples(plan.rules))
        .add("rounds", plan.rules.rounds)
        .add("largestMargin", plan.rules.largest_margin())
        .add("openings", name_of(plan.openings))
        .add("scoring", name_of(plan.scoring))
        .add("games", tally.games())
        .add("bots", bots)
        .add("ranking", view.ranking.order)
        .add("meetings", details.meetings())
        .add("ratedScores", rated_scores(tally))
        .add("match", match_data(view))
        .merge(view.format.site);
}

}  // namespace sungka::arena
