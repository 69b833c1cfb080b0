#include "arena/report/contest_report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/report/csv.hpp"
#include "arena/report/standings.hpp"
#include "arena/report/text_table.hpp"
#include "arena/stats/contest_table.hpp"

namespace sungka::arena {
namespace {

struct Line {
    int bot = 0;
    const ContestEntry* entry = nullptr;  ///< null for a house bot
    std::optional<int> place;             ///< none for a house bot or a retired version
    ContestScore score;
    Rating rating;
    BotTotals totals;
};

/// Best first.
std::vector<Line> lines_of(const Results& results) {
    const Plan& plan = results.plan();
    const std::vector<ContestScore> scores = results.contest()->totals();
    const RatingTable table = rate_field(plan, results.tally());
    std::vector<Line> lines;
    int place = 0;
    for (const int bot : results.ranking()) {
        const ContestEntry* entry = plan.contest->find(plan.entrants[bot].name);
        const bool placed = entry != nullptr && std::ranges::count(plan.retired, bot) == 0;
        lines.push_back({bot, entry, placed ? std::optional(++place) : std::nullopt, scores[bot],
                         table.ratings[bot], results.tally().bots()[bot]});
    }
    return lines;
}

std::vector<ContestEntry> entries_by_id(const Plan& plan) {
    std::vector<ContestEntry> entries = plan.contest->entries;
    std::ranges::stable_sort(entries, {}, &ContestEntry::submission);
    return entries;
}

std::vector<int> house_bots(const Plan& plan) {
    std::vector<int> bots;
    for (int bot = 0; bot < std::ssize(plan.entrants); ++bot) {
        if (is_house_bot(plan, bot)) bots.push_back(bot);
    }
    return bots;
}

std::string rejections_text(const Plan& plan) {
    std::string text;
    for (const ContestEntry& entry : entries_by_id(plan)) {
        if (entry.rejection.empty()) continue;
        text += printable(fmt::format("  {}: {}", entry.submission, entry.rejection)) + '\n';
    }
    return text.empty() ? "" : "\nRejected\n" + text;
}

std::string share_field(const ContestScore& score) {
    return score.share() ? fmt::format("{:.4f}", *score.share()) : "";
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

std::string result_fields(const Line& line) {
    const BotTotals& totals = line.totals;
    return fmt::format(",{},{},{},{:.1f},{:.1f},{},{},{},{},{},{}",
                       line.place ? std::to_string(*line.place) : "", share_field(line.score),
                       line.score.points, line.rating.elo, line.rating.error95, totals.games,
                       totals.wins, totals.draws, totals.losses, totals.forfeits(),
                       line.score.margin);
}

}  // namespace

std::string ranking_rule(const Plan& plan) {
    if (plan.format == Format::swiss) {
        return "Ranked by Swiss points. Ties go by Buchholz, then score, then margin, then by lot.";
    }
    if (plan.format == Format::knockout) {
        return "Ranked by the round reached, then by score and margin in the last tie, then by "
               "lot.";
    }
    return fmt::format(
        "Ranked by {}. Ties go by the points that the tied entries took from each other, then "
        "fewer forfeits, then total margin, then by lot.",
        plan.format == Format::ladder ? "rating" : "score");
}

std::string contest_text(const Results& results) {
    const Plan& plan = results.plan();
    TextTable rows({"Place", "Name", "Score", "Elo", "±95%", "Games", "Forfeits", "Margin"}, 2);
    for (const Line& line : lines_of(results)) {
        const std::string unplaced = line.entry == nullptr ? "house" : "retired";
        const auto share = line.score.share();
        rows.add_row(
            {line.place ? std::to_string(*line.place) : unplaced, plan.entrants[line.bot].name,
             share ? fmt::format("{:.1f}%", 100 * *share) : "-",
             rounded_elo(line.rating.elo, line.rating.bound),
             fmt::format("{:.0f}", line.rating.error95), std::to_string(line.totals.games),
             std::to_string(line.totals.forfeits()), fmt::format("{:+}", line.score.margin)});
    }
    return rows.text() + ranking_rule(plan) + '\n' + rejections_text(plan);
}

void add_contest(JsonObject& json, const Results& results) {
    const Plan& plan = results.plan();
    std::vector<JsonObject> ranking;
    for (const Line& line : lines_of(results)) {
        if (!line.place) continue;
        ranking.emplace_back()
            .add("place", line.place)
            .add("name", line.entry->id)
            .add("submission", line.entry->submission)
            .add("alias", line.entry->alias)
            .add("language", line.entry->language)
            .add("hash", line.entry->hash)
            .add("score", line.score.share())
            .add("margin", line.score.margin);
    }
    std::vector<std::string> house;
    for (const int bot : house_bots(plan)) house.push_back(plan.entrants[bot].name);
    std::vector<JsonObject> rejected;
    for (const ContestEntry& entry : entries_by_id(plan)) {
        if (entry.rejection.empty()) continue;
        rejected.emplace_back()
            .add("name", entry.submission)
            .add("reason", entry.rejection)
            .add("hash", entry.hash);
    }
    json.add("ranking", ranking)
        .add("ranking_rule", ranking_rule(plan))
        .add("house_bots", house)
        .add("rejected", rejected);
}

std::string grades_csv(const Results& results) {
    const Plan& plan = results.plan();
    const std::vector<int> house = house_bots(plan);
    const std::vector<Line> lines = lines_of(results);
    std::string text =
        fmt::format("{},{}", fmt::join(entry_columns, ","), fmt::join(result_columns, ","));
    for (const int bot : house) text += ',' + csv_field("vs " + plan.entrants[bot].name);
    text += '\n';
    for (const ContestEntry& entry : entries_by_id(plan)) {
        text += entry_fields(entry);
        const auto line = std::ranges::find(lines, plan.contest->find(entry.id), &Line::entry);
        if (line == lines.end()) {
            text.append(result_columns.size() + house.size(), ',');
        } else {
            text += result_fields(*line);
            for (const int bot : house) {
                text += ',' + share_field(results.contest()->against(line->bot, bot));
            }
        }
        text += '\n';
    }
    return text;
}

}  // namespace sungka::arena
