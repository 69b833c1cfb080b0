#include "arena/report/contest_report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/report/text_table.hpp"

namespace sungka::arena {
namespace {

std::string section(std::string_view heading, const std::vector<std::string>& lines) {
    std::string text = lines.empty() ? "" : fmt::format("\n{}\n", heading);
    for (const std::string& line : lines) text += "  " + printable(line) + '\n';
    return text;
}

std::string rejections_text(const Plan& plan) {
    std::vector<std::string> lines;
    for (const ContestEntry& entry : entries_by_id(plan)) {
        if (!entry.rejection.empty()) lines.push_back(entry.submission + ": " + entry.rejection);
    }
    return section("Rejected", lines);
}

std::string likenesses_text(const ContestView& contest) {
    std::vector<std::string> copies;
    std::vector<std::string> starters;
    std::vector<std::string> alike;
    for (const auto& ids : contest.copies) copies.push_back(fmt::to_string(fmt::join(ids, ", ")));
    for (const auto& [id, starter] : contest.unchanged_starters)
        starters.push_back(fmt::format("{}: {}", id, starter));
    for (const auto& [ids, compared] : contest.same_play)
        alike.push_back(fmt::format("{}: {} positions compared", fmt::join(ids, ", "), compared));
    return section(
               "Copies: the same source, but for file names, alias, comments and spacing. No mark "
               "is changed",
               copies) +
           section("Unchanged starters", starters) +
           section("The same choices in play. Simple bots do this honestly, and no mark is changed",
                   alike);
}

std::string place_text(const RunView& view, int bot) {
    if (view.plan.is_withdrawn(bot)) return "withdrawn";
    if (view.plan.is_house_bot(bot)) return "house";
    return view.plan.is_retired(bot) ? "retired" : view.lines[bot].place;
}

void add_likenesses(JsonObject& json, const ContestView& contest) {
    std::vector<JsonObject> starters;
    for (const auto& [id, starter] : contest.unchanged_starters)
        starters.emplace_back().add("name", id).add("starter", starter);
    std::vector<std::vector<std::string>> alike;
    std::vector<int> compared;
    for (const AlikeEntries& group : contest.same_play) {
        alike.push_back(group.ids);
        compared.push_back(group.compared);
    }
    json.add("copies", contest.copies)
        .add("unchanged_starters", starters)
        .add("same_play", alike)
        .add("same_play_compared", compared);
}

}  // namespace

std::string contest_text(const RunView& view) {
    const Plan& plan = view.plan;
    const std::string& merit_heading = view.format.merit_heading;
    TextTable rows({"Place", "Range", "Name", merit_heading, "Score", "Elo", "±95%", "Games",
                    "Forfeits", "Total margin", "Tie-break"},
                   3);
    for (const int bot : view.ranking.order) {
        const StandingsLine& line = view.lines[bot];
        const BotTotals& totals = view.standings.tally.bots()[bot];
        rows.add_row({place_text(view, bot), line.range, plan.entrants[bot].name, line.merit,
                      line.score, line.elo, line.error, std::to_string(totals.games),
                      std::to_string(totals.forfeits()), line.margin, line.tie_break});
    }
    rows.drop_if_empty(merit_heading);
    rows.drop_if_empty("Tie-break");
    return fmt::format("{}{}\n{}{}", rows.text(), fmt::join(view.notes, "\n"),
                       rejections_text(plan), likenesses_text(*view.contest));
}

void add_contest(JsonObject& json, const RunView& view) {
    const Plan& plan = view.plan;
    std::vector<JsonObject> ranking;
    for (const int bot : view.ranking.order) {
        const BotView& line = view.bots[bot];
        if (!is_contender(plan, bot)) continue;
        const std::string& tie_break = view.lines[bot].tie_break;
        const ContestEntry& entry = *plan.entry_of(plan.entrants[bot]);
        ranking.emplace_back()
            .add("place", line.place)
            .add("place_best", line.range ? std::optional(line.range->best) : std::nullopt)
            .add("place_worst", line.range ? std::optional(line.range->worst) : std::nullopt)
            .add("tie_break", tie_break.empty() ? std::nullopt : std::optional(tie_break))
            .add("name", entry.id)
            .add("submission", entry.submission)
            .add("alias", entry.alias)
            .add("language", entry.language)
            .add("build", entry.build)
            .add("hash", entry.hash)
            .add("score", line.score)
            .add("margin", line.margin);
    }
    std::vector<std::string> house;
    for (const int bot : view.contest->house_bots) house.push_back(plan.entrants[bot].name);
    std::vector<JsonObject> rejected;
    std::vector<std::string> withdrawn;
    for (const ContestEntry& entry : entries_by_id(plan)) {
        if (entry.withdrawn) withdrawn.push_back(entry.submission);
        if (entry.rejection.empty()) continue;
        rejected.emplace_back()
            .add("name", entry.submission)
            .add("reason", entry.rejection)
            .add("hash", entry.hash);
    }
    json.add("ranking", ranking)
        .add("ranking_rule", view.contest->ranking_rule)
        .add("house_bots", house)
        .add("rejected", rejected)
        .add("withdrawn", withdrawn);
    add_likenesses(json, *view.contest);
}

std::vector<ContestEntry> entries_by_id(const Plan& plan) {
    std::vector<ContestEntry> entries = plan.contest->entries;
    std::ranges::stable_sort(entries, {}, &ContestEntry::submission);
    return entries;
}

}  // namespace sungka::arena
