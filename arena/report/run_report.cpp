#include "arena/report/run_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/report/contest_report.hpp"
#include "arena/report/match_report.hpp"
#include "arena/report/summary.hpp"

namespace sungka::arena {
namespace {

std::vector<JsonObject> changes_json(const Plan& plan) {
    std::vector<JsonObject> changes;
    for (const Entrant& bot : plan.entrants) {
        for (const std::int64_t game : bot.games_of_changes()) {
            changes.emplace_back().add("name", bot.name).add("game", game);
        }
    }
    return changes;
}

std::string head_to_head_text(const RunView& view) {
    const Plan& plan = view.plan;
    const std::string_view remark =
        plan.rating.anchors.empty() ? " (the table gives each bot half of the gap and its error)"
                                    : "";
    return fmt::format("\n{} against {}{}\n{}", printable(plan.entrants[0].name),
                       printable(plan.entrants[1].name), remark,
                       match_text(view.standings.tally.pentanomial(), *view.match));
}

std::string tables_text(const RunView& view) {
    const FormatView& format = view.format;
    if (view.contest) return (format.table.empty() ? "" : format.table + '\n') + contest_text(view);

    std::string text;
    if (!format.hides_standings) {
        text = fmt::format(
            "{}{}\n\n", view.standings.table_text(view.ranking, view.lines, format.merit_heading),
            fmt::join(view.notes, "\n"));
    }
    text += view.standings.conduct_text(view.ranking);
    if (view.match) text += head_to_head_text(view);
    text += format.notes;
    return format.table.empty() ? text : text + '\n' + format.table;
}

}  // namespace

std::string run_text(const RunView& view) {
    std::string tables = tables_text(view);
    if (!view.finished) return stopped_text(view) + " These results are not final.\n\n" + tables;
    const std::string outcome = outcome_text(view, Names::own);
    const std::string& advice = view.format.advice;
    if (outcome.empty()) return tables;
    return tables + '\n' + outcome + '\n' + (advice.empty() ? "" : advice + '\n');
}

JsonObject run_json(const RunView& view) {
    const Plan& plan = view.plan;
    JsonObject json;
    json.add("format", plan.format).add("rules", plan.rules.full_form()).add("seed", plan.seed);
    view.standings.add_to(json, view.ranking, Standings::Times::known);
    if (view.match) add_match(json, view.standings.tally.pentanomial(), *view.match);
    json.add("planned_games", view.planned_games);
    json.add("changes", changes_json(plan)).merge(view.format.json);
    if (view.contest) add_contest(json, view);
    return json.add("warnings", view.warnings);
}

}  // namespace sungka::arena
