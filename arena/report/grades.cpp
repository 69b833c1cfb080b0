#include "arena/report/grades.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/report/contest_report.hpp"
#include "arena/report/csv.hpp"

namespace sungka::arena {
namespace {

/// Without it Excel reads the file in the machine's own code page, and garbles accents.
constexpr std::string_view byte_order_mark = "\ufeff";

constexpr auto entry_columns =
    names("id", "alias", "language", "hash", "replaces", "status", "reason");
constexpr auto result_columns = names("place", "score", "points", "elo", "error95", "games", "wins",
                                      "draws", "losses", "forfeits", "margin");
constexpr auto last_columns = names("place_best", "place_worst", "build", "unchanged_starter",
                                    "same_source_as", "same_play_as");

std::string share_field(std::optional<double> share) {
    return share ? fmt::format("{:.4f}", *share) : "";
}

std::string_view status_of(const ContestEntry& entry) {
    if (entry.withdrawn) return "withdrawn";
    return entry.rejection.empty() ? "ranked" : "rejected";
}

std::string entry_fields(const ContestEntry& entry) {
    // A hash is hexadecimal, so it never begins like a formula.
    return fmt::format("{},{},{},{},{},{},{}", csv_field(entry.submission), csv_field(entry.alias),
                       csv_field(entry.language), entry.hash, fmt::join(entry.replaced, " "),
                       status_of(entry), csv_field(entry.rejection));
}

std::string result_fields(const RunView& view, int bot) {
    const BotView& line = view.bots[bot];
    const Rating& rating = view.standings.table.ratings[bot];
    const BotTotals& totals = view.standings.tally.bots()[bot];
    std::string fields =
        fmt::format(",{},{},{},{:.1f},{:.1f},{},{},{},{},{},{}", *line.place,
                    share_field(line.score), line.points, rating.elo, rating.error95, totals.games,
                    totals.wins, totals.draws, totals.losses, totals.forfeits(), line.margin);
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

std::string grades_csv(const RunView& view) {
    const Plan& plan = view.plan;
    const ContestView& contest = *view.contest;
    std::string text = fmt::format("{}{},{}", byte_order_mark, fmt::join(entry_columns, ","),
                                   fmt::join(result_columns, ","));
    for (const int bot : contest.house_bots)
        text += ',' + csv_field("vs " + plan.entrants[bot].name);
    text += fmt::format(",{}\n", fmt::join(last_columns, ","));

    const std::string no_results(result_columns.size() + contest.house_bots.size() + 2, ',');
    for (const ContestEntry& entry : entries_by_id(plan)) {
        const int bot = plan.bot_of(entry);
        const bool is_placed = bot < std::ssize(view.bots) && view.bots[bot].place;
        text +=
            fmt::format("{}{},{},{},{},{}\n", entry_fields(entry),
                        is_placed ? result_fields(view, bot) : no_results, csv_field(entry.build),
                        csv_field(entry.starter), others_field(entry.submission, contest.copies),
                        others_field(entry.submission, contest.same_play, &AlikeEntries::ids));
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
