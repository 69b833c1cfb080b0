#include "arena/report/crosstable.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/report/figures.hpp"
#include "arena/report/text_table.hpp"

namespace sungka::arena {
namespace {

/// Losses, draws and wins: of games, or under pair scoring of pairs.
using Record = std::array<std::int64_t, 3>;

Record record_of(const Meeting& meeting, Scoring scoring) {
    Record record{};
    for (const int halves : {0, 1, 2}) {
        record[halves] += meeting.singles[0][halves] + meeting.singles[1][halves];
        for (const int other : {0, 1, 2}) {
            record[halves] += meeting.pairs[halves][other];
            if (scoring == Scoring::game) record[halves] += meeting.pairs[other][halves];
        }
    }
    return record;
}

double score_of(const Record& record) {
    return static_cast<double>(record[1] + 2 * record[2]) /
           static_cast<double>(2 * (record[0] + record[1] + record[2]));
}

/// By the two bots' places in the standings, the higher first.
std::map<std::array<int, 2>, Record> records_of(const Standings& standings,
                                                const std::vector<int>& ranking) {
    std::vector<int> places(ranking.size());
    for (int place = 0; place < std::ssize(ranking); ++place) places[ranking[place]] = place;

    std::map<std::array<int, 2>, Record> records;
    for (const Meeting& meeting : standings.tally.meetings()) {
        std::array met{places[meeting.first], places[meeting.second]};
        Record record = record_of(meeting, standings.tally.scoring());
        if (met[0] > met[1]) {
            std::ranges::reverse(met);
            std::ranges::reverse(record);
        }
        records[met] = record;
    }
    return records;
}

}  // namespace

std::string crosstable_text(const Standings& standings) {
    constexpr int widest_heading = 8;
    const std::vector<int> ranking = standings.by_rating().order;
    const auto records = records_of(standings, ranking);
    const auto cell = [&](int row, int column) -> std::string {
        const auto found = records.find({std::min(row, column), std::max(row, column)});
        if (found == records.end()) return row == column ? "" : "-";
        Record record = found->second;
        if (row > column) std::ranges::reverse(record);
        const std::string percent = percent_text(score_of(record));
        return percent.substr(0, percent.size() - 1);  // the heading has the sign
    };

    std::vector<std::string> headings{"Score %"};
    for (const int bot : ranking) {
        headings.push_back(cut_to_width(printable(standings.names[bot]), widest_heading));
    }
    TextTable table(headings, 1);
    for (int row = 0; row < std::ssize(ranking); ++row) {
        std::vector<std::string> cells{standings.names[ranking[row]]};
        for (int column = 0; column < std::ssize(ranking); ++column) {
            cells.push_back(cell(row, column));
        }
        table.add_row(std::move(cells));
    }
    return table.text();
}

std::vector<JsonObject> crosstable_json(const Standings& standings) {
    std::vector<JsonObject> rows;
    const std::vector<int> ranking = standings.by_rating().order;
    for (const auto& [places, record] : records_of(standings, ranking)) {
        rows.emplace_back()
            .add("name", standings.names[ranking[places[0]]])
            .add("opponent", standings.names[ranking[places[1]]])
            .add("wins", record[2])
            .add("draws", record[1])
            .add("losses", record[0])
            .add("score", score_of(record));
    }
    return rows;
}

}  // namespace sungka::arena
