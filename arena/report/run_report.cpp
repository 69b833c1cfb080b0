#include "arena/report/run_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/model/book_fit.hpp"
#include "arena/report/contest_report.hpp"
#include "arena/report/format_report.hpp"
#include "arena/report/level_pairs.hpp"
#include "arena/report/match_report.hpp"
#include "arena/report/standings.hpp"
#include "arena/report/tuning_report.hpp"
#include "arena/stats/scale.hpp"

namespace sungka::arena {
namespace {

using Stop = SprtState::Stop;

bool is_head_to_head(const Plan& plan) {
    return plan.entrants.size() == 2 && plan.format != Format::tune;
}

Standings standings_of(const Results& results) {
    return {entrant_names(results.plan().entrants), results.tally(), results.plan().rating};
}

/// In the order of the format's own result, where it has one.
Standings placings_of(const Results& results) {
    Standings standings = standings_of(results);
    const std::vector<int> ranking = results.ranking();
    if (ranking.empty()) return standings;
    RatingTable& table = standings.table;
    table.ranking = ranking;
    table.los_over_next.assign(ranking.size(), std::nullopt);
    for (std::size_t place = 0; place + 1 < ranking.size(); ++place) {
        const Rating& upper = table.ratings[ranking[place]];
        const Rating& lower = table.ratings[ranking[place + 1]];
        if (upper.group != lower.group) continue;
        const double variance = table.gap_variance(ranking[place], ranking[place + 1]);
        if (variance <= 0) continue;
        table.los_over_next[ranking[place]] =
            normal_cdf((upper.elo - lower.elo) / std::sqrt(variance));
    }
    return standings;
}

std::vector<std::string> retired_names(const Plan& plan) {
    std::vector<std::string> names;
    names.reserve(plan.retired.size());
    for (const int bot : plan.retired) names.push_back(plan.entrants[bot].name);
    return names;
}

std::vector<std::string> seed_names(const Plan& plan) {
    std::vector<std::string> names = entrant_names(plan.entrants);
    names.resize(plan.seeds);
    return names;
}

std::string who_plays(const Plan& plan) {
    if (plan.format == Format::tune) {
        return fmt::format("tuning {} of {}",
                           count_of(std::ssize(plan.tuning.parameters), "option"),
                           plan.entrants[0].name);
    }
    if (is_head_to_head(plan)) return plan.entrants[0].name + " against " + plan.entrants[1].name;
    return fmt::format("{} bots, {}{}{}", plan.entrants.size(), name_of(plan.format),
                       plan.seeds > 1 ? " with " + count_of(plan.seeds, "seed") : "",
                       plan.rounds > 0 ? ", " + count_of(plan.rounds, "round") : "");
}

bool stopped_at_cap(const Results& results) {
    return !results.concluded() && results.plan().pairs > 0 &&
           results.tally().games() >= 2 * results.plan().pairs;
}

/// Empty while the test has pairs to play.
std::optional<std::string_view> stop_name(const Results& results) {
    switch (results.sprt()->stop) {
        case Stop::verdict: return "verdict";
        case Stop::no_difference: return "no-difference";
        case Stop::new_faulty: return "new-faulty";
        case Stop::old_faulty: return "old-faulty";
        case Stop::none: break;
    }
    if (stopped_at_cap(results)) return "cap";
    return std::nullopt;
}

/// Empty but for a Swiss or a knockout.
std::string rounds_text(const Results& results) {
    if (results.swiss()) return swiss_text(*results.swiss(), results.plan());
    return results.bracket() ? bracket_text(*results.bracket(), results.plan()) : "";
}

std::string why_stopped(const Results& results) {
    if (stopped_at_cap(results)) {
        return fmt::format("Stopped at the cap of {}. To raise it: sungka resume DIR --pairs N\n",
                           count_of(results.plan().pairs, "pair"));
    }
    const Stop stop = results.sprt()->stop;
    if (stop == Stop::no_difference) {
        return fmt::format("Stopped after {} pairs in a row that were level or repeats.\n",
                           SprtState::longest_idle_streak);
    }
    if (stop != Stop::new_faulty && stop != Stop::old_faulty) return "";
    const bool is_new = stop == Stop::new_faulty;
    return fmt::format(
        "Stopped because the {} bot, {}, crashed, moved illegally or passed a limit. "
        "--max-faults N allows for that.\n",
        is_new ? "new" : "old", printable(results.plan().entrants[is_new ? 0 : 1].name));
}

std::optional<std::string> spent_openings_warning(const Results& results) {
    const Plan& plan = results.plan();
    if (!results.openings_ran_out()) return std::nullopt;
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
    if (results.tally().duplicates() == 0) return std::nullopt;
    return "from the start these bots repeat the same games, which count once. Use --openings "
           "random";
}

std::vector<JsonObject> changes_json(const Plan& plan) {
    std::vector<JsonObject> changes;
    for (const Entrant& bot : plan.entrants) {
        for (const std::int64_t game : games_of_changes(bot)) {
            changes.emplace_back().add("name", bot.name).add("game", game);
        }
    }
    return changes;
}

void warn_about_bots(const Results& results, std::vector<std::string>& warnings) {
    const Plan& plan = results.plan();
    for (std::size_t index = 0; index < plan.entrants.size(); ++index) {
        const Entrant& bot = plan.entrants[index];
        for (const std::int64_t game : games_of_changes(bot)) {
            warnings.push_back(fmt::format(
                "bot {} changed from game {} on. These results count its versions as one, and "
                "sungka ratings rates them apart",
                quote(bot.name), game));
        }
        if (const std::int64_t moves = results.node_overruns()[index]) {
            warnings.push_back(
                fmt::format("bot {} reported far more nodes than its limit of {} for {}",
                            quote(bot.name), *bot.limits.nodes, count_of(moves, "move")));
        }
    }
}

std::optional<std::string> unbalanced_openings_warning(const Results& results) {
    if (results.unbalanced_pairs() == 0) return std::nullopt;
    return fmt::format(
        "these rules have too few balanced openings, so the next best were used for {}. "
        "Play fewer pairs, or use a larger board",
        count_of(results.unbalanced_pairs(), "pair"));
}

}  // namespace

std::string plan_text(const Plan& plan) {
    std::string limits = plan.entrants[0].limits.text();
    for (const Entrant& bot : plan.entrants) {
        if (bot.limits != plan.entrants[0].limits) limits = "limits by bot";
    }
    return fmt::format(
        "{}; {}; {}; openings {}; seed {}", who_plays(plan), plan.rules.short_form(), limits,
        plan.openings == OpeningKind::book ? plan.book_name : name_of(plan.openings), plan.seed);
}

std::string run_text(const Results& results) {
    const Plan& plan = results.plan();
    const std::string rounds = rounds_text(results);
    if (plan.contest) return (rounds.empty() ? "" : rounds + '\n') + contest_text(results);
    const Standings standings = standings_of(results);
    if (const Tuning* tuning = results.tuning()) {
        return standings.conduct_text() + '\n' + tuning_text(*tuning, plan);
    }
    std::string text = standings.text() + '\n' + standings.conduct_text();
    if (is_head_to_head(plan)) {
        text += fmt::format("\n{} against {}{}\n", printable(plan.entrants[0].name),
                            printable(plan.entrants[1].name),
                            plan.rating.anchors.empty()
                                ? " (the table gives each bot half of the gap and its error)"
                                : "");
        text += match_text(results.tally().pentanomial(), estimate_match(results));
    }
    if (const auto& sprt = results.sprt()) {
        text += sprt_text(sprt->llr, sprt->verdict, plan.sprt) + why_stopped(results);
    }
    if (plan.seeds > 1) {
        text += printable(fmt::format("The seeds, which did not play each other: {}",
                                      fmt::join(seed_names(plan), ", "))) +
                '\n';
    }
    if (!plan.retired.empty()) {
        text += printable(fmt::format("Retired, with their games still counted: {}",
                                      fmt::join(retired_names(plan), ", "))) +
                '\n';
    }
    return rounds.empty() ? text : text + '\n' + rounds;
}

JsonObject run_json(const Results& results) {
    const Plan& plan = results.plan();
    JsonObject json;
    json.add("format", name_of(plan.format))
        .add("rules", plan.rules.full_form())
        .add("seed", plan.seed);
    placings_of(results).add_to(json);
    if (is_head_to_head(plan)) {
        add_match(json, results.tally().pentanomial(), estimate_match(results));
    }
    json.add("changes", changes_json(plan));
    if (const auto& sprt = results.sprt()) {
        add_sprt(json, sprt->llr, sprt->verdict, plan.sprt);
        json.add("stop", stop_name(results));
    }
    if (plan.format == Format::gauntlet && !plan.contest) json.add("seeds", seed_names(plan));
    if (plan.format == Format::ladder) json.add("retired", retired_names(plan));
    if (results.swiss()) json.add("swiss", swiss_json(*results.swiss(), plan));
    if (results.bracket()) json.add("knockout", bracket_json(*results.bracket(), plan));
    if (results.tuning()) json.add("tuning", tuning_json(*results.tuning(), plan));
    if (plan.contest) add_contest(json, results);
    json.add("warnings", run_warnings(results));
    return json;
}

std::string live_figures(const Results& results) {
    if (results.tuning()) return tuning_figures(*results.tuning());
    if (!is_head_to_head(results.plan())) return "";
    std::string text;
    if (const auto& sprt = results.sprt()) text += "  " + llr_text(sprt->llr, results.plan().sprt);
    if (const MatchEstimate estimate = estimate_match(results); estimate.has_error) {
        text += "  " + elo_text(estimate);
    }
    return text;
}

std::vector<std::string> run_warnings(const Results& results) {
    std::vector<std::string> warnings;
    const Plan& plan = results.plan();
    const bool is_judged =
        plan.openings == OpeningKind::book || plan.openings == OpeningKind::balanced;
    const std::string book = is_judged ? "" : book_advice(plan.rules);
    for (const auto& warning :
         {level_pairs_warning(results.tally(), book), unbalanced_openings_warning(results),
          spent_openings_warning(results)}) {
        if (warning) warnings.push_back(*warning);
    }
    warn_about_bots(results, warnings);
    for (std::size_t bot = 0; results.sprt() && bot < 2; ++bot) {
        const auto& causes = results.tally().bots()[bot].forfeits_by_cause;
        if (const auto late = causes[static_cast<int>(Termination::time)]) {
            warnings.push_back(fmt::format(
                "{} lost {} on time, and the test counts that. If the machine is to blame, use "
                "--clock cpu or a larger --grace",
                quote(results.plan().entrants[bot].name), count_of(late, "game")));
        }
    }
    return warnings;
}

}  // namespace sungka::arena
