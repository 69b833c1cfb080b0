#include "arena/report/contest_report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/report/csv.hpp"
#include "arena/report/text_table.hpp"

namespace sungka::arena {
namespace {

std::vector<ContestEntry> entries_by_id(const Plan& plan) {
    std::vector<ContestEntry> entries = plan.contest->entries;
    std::ranges::stable_sort(entries, {}, &ContestEntry::submission);
    return entries;
}

std::string rejections_text(const Plan& plan) {
    std::string text;
    for (const ContestEntry& entry : entries_by_id(plan)) {
        if (entry.rejection.empty()) continue;
        text += printable(fmt::format("  {}: {}", entry.submission, entry.rejection)) + '\n';
    }
    return text.empty() ? "" : "\nRejected\n" + text;
}

std::string share_field(std::optional<double> share) {
    return share ? fmt::format("{:.4f}", *share) : "";
}

constexpr auto entry_columns =
    names("id", "alias", "language", "hash", "replaces", "status", "reason");
constexpr auto result_columns = names("place", "score", "points", "elo", "error95", "games", "wins",
                                      "draws", "losses", "forfeits", "margin");

std::string entry_fields(const ContestEntry& entry) {
    // A hash is hexadecimal, so it never begins like a formula.
    return fmt::format("{},{},{},{},{},{},{}", csv_field(entry.submission), csv_field(entry.alias),
                       csv_field(entry.language), entry.hash, fmt::join(entry.replaced, " "),
                       entry.rejection.empty() ? "ranked" : "rejected", csv_field(entry.rejection));
}

std::string result_fields(const RunView& view, int bot) {
    const BotView& line = view.bots[bot];
    const Rating& rating = view.standings.table.ratings[bot];
    const BotTotals& totals = view.standings.tally.bots()[bot];
    std::string fields = fmt::format(
        ",{},{},{},{:.1f},{:.1f},{},{},{},{},{},{}", line.place ? std::to_string(*line.place) : "",
        share_field(line.score), line.points, rating.elo, rating.error95, totals.games, totals.wins,
        totals.draws, totals.losses, totals.forfeits(), line.margin);
    for (const auto& score : line.scores_against_house) fields += ',' + share_field(score);
    return fields;
}

}  // namespace

std::string contest_text(const RunView& view) {
    const Plan& plan = view.plan;
    TextTable rows({"Place", "Name", "Score", "Elo", "±95%", "Games", "Forfeits", "Margin"}, 2);
    for (const int bot : view.ranking.order) {
        const BotView& line = view.bots[bot];
        const Rating& rating = view.standings.table.ratings[bot];
        const BotTotals& totals = view.standings.tally.bots()[bot];
        const std::string unplaced = plan.is_house_bot(bot) ? "house" : "retired";
        rows.add_row({line.place ? std::to_string(*line.place) : unplaced, plan.entrants[bot].name,
                      line.score ? fmt::format("{:.1f}%", 100 * *line.score) : "-",
                      rounded_elo(rating.elo, rating.bound), fmt::format("{:.0f}", rating.error95),
                      std::to_string(totals.games), std::to_string(totals.forfeits()),
                      fmt::format("{:+}", line.margin)});
    }
    return rows.text() + view.contest->ranking_rule + '\n' + rejections_text(plan);
}

void add_contest(JsonObject& json, const RunView& view) {
    const Plan& plan = view.plan;
    std::vector<JsonObject> ranking;
    for (const int bot : view.ranking.order) {
        const BotView& line = view.bots[bot];
        if (!line.place) continue;
        const ContestEntry& entry = *plan.entry_of(plan.entrants[bot]);
        ranking.emplace_back()
            .add("place", line.place)
            .add("name", entry.id)
            .add("submission", entry.submission)
            .add("alias", entry.alias)
            .add("language", entry.language)
            .add("hash", entry.hash)
            .add("score", line.score)
            .add("margin", line.margin);
    }
    std::vector<std::string> house;
    for (const int bot : view.contest->house_bots) house.push_back(plan.entrants[bot].name);
    std::vector<JsonObject> rejected;
    for (const ContestEntry& entry : entries_by_id(plan)) {
        if (entry.rejection.empty()) continue;
        rejected.emplace_back()
            .add("name", entry.submission)
            .add("reason", entry.rejection)
            .add("hash", entry.hash);
    }
    json.add("ranking", ranking)
        .add("ranking_rule", view.contest->ranking_rule)
        .add("house_bots", house)
        .add("rejected", rejected);
}

std::string grades_csv(const RunView& view) {
    const Plan& plan = view.plan;
    const std::vector<int>& house = view.contest->house_bots;
    std::string text =
        fmt::format("{},{}", fmt::join(entry_columns, ","), fmt::join(result_columns, ","));
    for (const int bot : house) text += ',' + csv_field("vs " + plan.entrants[bot].name);
    text += '\n';
    for (const ContestEntry& entry : entries_by_id(plan)) {
        text += entry_fields(entry);
        const auto bot = std::ranges::find(plan.entrants, entry.id, &Entrant::name);
        if (bot == plan.entrants.end()) {
            text.append(result_columns.size() + house.size(), ',');
        } else {
            text += result_fields(view, static_cast<int>(bot - plan.entrants.begin()));
        }
        text += '\n';
    }
    return text;
}

}  // namespace sungka::arena
