#include "arena/site/run_data.hpp"

#include "arena/base/display.hpp"
#include "arena/model/game_clock.hpp"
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

JsonObject bot_data(const RunView& view, int bot) {
    const Plan& plan = view.plan;
    const Entrant& entrant = plan.entrants[bot];
    const BotTotals& totals = view.standings.tally.bots()[bot];
    const Rating& rating = view.standings.table.ratings[bot];
    const std::optional<PlaceRange>& range = view.bots[bot].range;
    const auto start = GameClock(entrant.limits, plan.timing).remaining();
    return JsonObject()
        .add("name", printable(plan.public_name(bot)))
        .add("house", plan.is_house_bot(bot))
        .add("retired", plan.is_retired(bot))
        .add("withdrawn", plan.is_withdrawn(bot))
        .add("place", view.bots[bot].place)
        .add("placeRange",
             range ? std::optional(std::array{range->best, range->worst}) : std::nullopt)
        .add("limits", entrant.limits.text())
        .add("clock", start ? std::optional(*start / Milliseconds(1)) : std::nullopt)
        .add("elo", rating.elo)
        .add("error", rating.error95)
        .add("bound", bound_mark(rating.bound))
        .add("group", rating.group)
        .add("anchor", plan.rating.anchors.contains(entrant.name))
        .add("games", totals.games)
        .add("results", std::array{totals.wins, totals.draws, totals.losses})
        .add("score", view.bots[bot].score)
        .add("meanMargin", totals.mean_margin())
        .add("changes", entrant.games_of_changes())
        .add("moves", totals.moves)
        .add("microseconds", totals.time.count())
        .add("longest", totals.longest_move.count())
        .add("forfeits", forfeit_counts(totals));
}

std::optional<JsonObject> match_data(const RunView& view) {
    if (!view.match) return std::nullopt;
    return JsonObject()
        .add("pentanomial", view.standings.tally.pentanomial())
        .add("hasError", view.match->has_error)
        .add("bound", bound_mark(view.match->bound))
        .add("elo", view.match->elo)
        .add("error", view.match->elo95)
        .add("los", view.match->los);
}

}  // namespace

JsonObject run_data(const RunView& view, const GameDetails& details, const SiteOptions& options) {
    const Plan& plan = view.plan;
    const Tally& tally = view.standings.tally;
    std::vector<JsonObject> bots;
    bots.reserve(view.bots.size());
    for (int bot = 0; bot < std::ssize(view.bots); ++bot)
        bots.push_back(bot_data(view, bot).merge(details.bot_data(bot)));
    std::vector<std::string> notes = options.notes;
    if (view.contest)
        notes.insert(notes.end(), view.contest->notes.begin(), view.contest->notes.end());
    if (view.standings.table.errors_estimated) notes.emplace_back(estimated_errors_note);
    return JsonObject()
        .add("title", printable(options.title))
        .add("contest", view.contest.has_value())
        .add("ranksByScore", view.contest && view.contest->ranks_by_score)
        .add("notes", notes)
        .add("format", plan.format)
        .add("rules", plan.rules.short_form())
        .add("fullRules", plan.rules.full_form())
        .add("ruleExamples", rule_examples(plan.rules))
        .add("rounds", plan.rules.rounds)
        .add("largestMargin", plan.rules.largest_margin())
        .add("openings", name_of(plan.openings))
        .add("scoring", name_of(plan.scoring))
        .add("games", tally.games())
        .add("duplicates", tally.duplicates())
        .add("voidPairs", tally.void_pairs())
        .add("southScore", tally.first_mover_score())
        .add("bots", bots)
        .add("ranking", view.ranking.order)
        .add("meetings", details.meetings())
        .add("ratedScores", rated_scores(tally))
        .add("match", match_data(view))
        .merge(view.format.site);
}

}  // namespace sungka::arena
