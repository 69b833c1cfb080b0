#include "arena/report/run_warnings.hpp"

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/model/book_fit.hpp"
#include "arena/report/level_pairs.hpp"

namespace sungka::arena {
namespace {

std::optional<std::string> repeated_openings_warning(const RunView& view) {
    const Plan& plan = view.plan;
    if (!view.openings_ran_out) return std::nullopt;
    switch (plan.openings) {
        case OpeningKind::book:
            return fmt::format(
                "the book ran out after {} and repeats. Make a larger one with sungka book, or use "
                "--openings random",
                count_of(std::ssize(plan.book), "opening"));
        case OpeningKind::random:
            return "the random openings ran out and repeat. Play fewer pairs, or use a larger "
                   "board";
        case OpeningKind::balanced:
            return "these rules have too few openings of any kind, so they repeat. Play fewer "
                   "pairs, or use a larger board";
        case OpeningKind::start: break;
    }
    if (view.standings.tally.duplicates() == 0) return std::nullopt;
    return "from the start these bots repeat the same games, which count once. Use --openings "
           "random";
}

std::optional<std::string> unbalanced_openings_warning(const RunView& view) {
    if (view.unbalanced_pairs == 0) return std::nullopt;
    return fmt::format(
        "these rules have too few balanced openings, so the next best were used for {}. "
        "Play fewer pairs, or use a larger board",
        count_of(view.unbalanced_pairs, "pair"));
}

void warn_about_bots(const RunView& view, std::vector<std::string>& warnings) {
    const Plan& plan = view.plan;
    for (std::size_t index = 0; index < plan.entrants.size(); ++index) {
        const Entrant& bot = plan.entrants[index];
        for (const std::int64_t game : bot.games_of_changes()) {
            warnings.push_back(fmt::format(
                "bot {} changed from game {} on. These results count its versions as one, and "
                "sungka ratings rates them apart",
                quote(bot.name), game));
        }
        if (const std::int64_t moves = view.bots[index].node_overruns) {
            warnings.push_back(
                fmt::format("bot {} reported far more nodes than its limit of {} for {}",
                            quote(bot.name), *bot.limits.nodes, count_of(moves, "move")));
        }
    }
}

}  // namespace

std::vector<std::string> run_warnings(const RunView& view) {
    const Plan& plan = view.plan;
    const bool is_judged =
        plan.openings == OpeningKind::book || plan.openings == OpeningKind::balanced;
    const std::string book = is_judged ? "" : book_advice(plan.rules);

    std::vector<std::string> warnings;
    for (const auto& warning :
         {level_pairs_warning(view.standings.tally, book), unbalanced_openings_warning(view),
          repeated_openings_warning(view)}) {
        if (warning) warnings.push_back(*warning);
    }
    warn_about_bots(view, warnings);
    warnings.insert(warnings.end(), view.format.warnings.begin(), view.format.warnings.end());
    return warnings;
}

}  // namespace sungka::arena
