#include "arena/report/grades.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/report/contest_report.hpp"
#include "arena/report/csv.hpp"
#include "arena/report/figures.hpp"

namespace sungka::arena {
namespace {

constexpr auto entry_columns = names("language", "hash", "replaces", "status", "reason");
constexpr auto result_columns = names("place", "score", "points", "elo", "error95", "games", "wins",
                                      "draws", "losses", "forfeits", "margin");
constexpr auto last_columns = names("place_best", "place_worst", "build", "unchanged_starter",
                                    "same_source_as", "same_play_as");

std::string share_field(std::optional<double> share) {
    return share ? rounded_text(*share, 4) : "";
}

std::string_view status_of(const ContestEntry& entry) {
    if (entry.withdrawn) return "withdrawn";
    return entry.rejection.empty() ? "ranked" : "rejected";
}

std::string entry_fields(const ContestEntry& entry, std::string_view status) {
    // A hash is hexadecimal, so it never begins like a formula.
    return fmt::format("{},{},{},{},{}", csv_field(entry.language), entry.hash,
                       fmt::join(entry.replaced, " "), status, csv_field(entry.rejection));
}

std::string empty_results(const Plan& plan) {
    std::string commas(result_columns.size() + 2, ',');
    for (int bot = 0; bot < std::ssize(plan.entrants); ++bot) {
        if (plan.is_house_bot(bot)) commas += ',';
    }
    return commas;
}

std::string result_fields(const RunView& view, int bot) {
    const BotView& line = view.bots[bot];
    const Rating& rating = view.standings.table.ratings[bot];
    const BotTotals& totals = view.standings.tally.bots()[bot];
    std::string fields = fmt::format(
        ",{},{},{},{},{},{},{},{},{},{},{}", *line.place, share_field(line.score), line.points,
        rounded_text(rating.elo, 1), rounded_text(rating.error95, 1), totals.games, totals.wins,
        totals.draws, totals.losses, totals.forfeits(), line.margin);
    for (const auto& score : line.scores_against_house) fields += ',' + share_field(score);
    return fields + fmt::format(",{},{}", line.range->best, line.range->worst);
}

/// The others of the group that holds `id`.
template <class Groups, class IdsOf = std::identity>
std::string others_field(const std::string& id, const Groups& groups, IdsOf ids_of = {}) {
    for (const auto& group : groups) {
        std::vector<std::string> ids = std::invoke(ids_of, group);
        if (std::erase(ids, id) > 0) return csv_field(fmt::to_string(fmt::join(ids, ", ")));
    }
    return "";
}

}  // namespace

std::string grade_headings(const Plan& plan) {
    std::string text =
        fmt::format("{},{}", fmt::join(entry_columns, ","), fmt::join(result_columns, ","));
    for (int bot = 0; bot < std::ssize(plan.entrants); ++bot) {
        if (plan.is_house_bot(bot)) text += ',' + csv_field("vs " + plan.entrants[bot].name);
    }
    return text + fmt::format(",{}", fmt::join(last_columns, ","));
}

std::string grade_fields(const RunView& view, const ContestEntry& entry) {
    const ContestView& contest = *view.contest;
    const int bot = view.plan.bot_of(entry);
    const bool is_placed = bot < std::ssize(view.bots) && view.bots[bot].place;
    return fmt::format("{}{},{},{},{},{}", entry_fields(entry, status_of(entry)),
                       is_placed ? result_fields(view, bot) : empty_results(view.plan),
                       csv_field(entry.build), csv_field(entry.starter),
                       others_field(entry.submission, contest.copies),
                       others_field(entry.submission, contest.same_play, &AlikeEntries::ids));
}

std::string grade_fields_without_entry(const Plan& plan, std::string_view status,
                                       const std::string& reason) {
    return entry_fields({.rejection = reason}, status) + empty_results(plan) + ",,,,";
}

std::string grades_csv(const RunView& view) {
    std::string text = fmt::format("{}id,alias,{}\n", byte_order_mark, grade_headings(view.plan));
    for (const ContestEntry& entry : entries_by_id(view.plan)) {
        text += fmt::format("{},{},{}\n", csv_field(entry.submission), csv_field(entry.alias),
                            grade_fields(view, entry));
    }
    return text;
}

std::string aliases_csv(const Plan& plan) {
    std::string text = fmt::format("{}id,alias,hash\n", byte_order_mark);
    for (const ContestEntry& entry : entries_by_id(plan)) {
        if (entry.rejection.empty())
            text += fmt::format("{},{},{}\n", csv_field(entry.submission), csv_field(entry.alias),
                                entry.hash);
    }
    return text;
}

}  // namespace sungka::arena
