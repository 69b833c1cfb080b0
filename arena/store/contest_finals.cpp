/// A hosted contest's finals.
#include "arena/store/contest_sql.hpp"

namespace sungka::arena {

std::vector<Final> ContestStore::finals() const {
    const auto read = [](SqlRow row) {
        Final final;
        row.read(final.number, final.state, final.trial, final.requested, final.planned_games,
                 final.problem);
        return final;
    };
    return sql_->all(read, "SELECT * FROM finals ORDER BY number DESC");
}

int ContestStore::put(const Final& final) {
    return static_cast<int>(sql_->insert("INSERT OR REPLACE INTO finals VALUES (?,?,?,?,?,?)",
                                         id_or_null(final.number), final.state, final.trial,
                                         final.requested, final.planned_games, final.problem));
}

std::vector<FinalEntry> ContestStore::entries_of(int final) const {
    const auto read = [](SqlRow row) {
        FinalEntry entry;
        row.next<int>();
        row.read(entry.team, entry.submission, entry.upload, entry.bot, entry.place, entry.figures,
                 entry.grades);
        return entry;
    };
    return sql_->all(read, "SELECT * FROM final_entries WHERE final = ? ORDER BY place, team",
                     final);
}

void ContestStore::put_entries(int final, const std::vector<FinalEntry>& entries) {
    commit([&] {
        sql_->run("DELETE FROM final_entries WHERE final = ?", final);
        for (const FinalEntry& entry : entries) {
            sql_->run("INSERT INTO final_entries VALUES (?,?,?,?,?,?,?,?)", final, entry.team,
                      entry.submission, entry.upload, entry.bot, entry.place, entry.figures,
                      entry.grades);
        }
    });
}

ContestStore::FinalResults ContestStore::results_of(int final) const {
    const auto read = [](SqlRow row) {
        return FinalResults{row.next<std::string>(), row.next<std::string>()};
    };
    return sql_
        ->first(read, "SELECT for_host, for_public FROM final_results WHERE final = ?", final)
        .value_or(FinalResults{});
}

void ContestStore::put_results(int final, const FinalResults& results) {
    sql_->run("INSERT OR REPLACE INTO final_results VALUES (?, ?, ?)", final, results.for_public,
              results.for_host);
}

void ContestStore::note_members_of(int final) {
    sql_->run(
        "INSERT OR REPLACE INTO final_members SELECT ?, id, team FROM people WHERE enrolled AND "
        "team NOT NULL",
        final);
}

std::map<std::string, int> ContestStore::members_of(int final) const {
    const auto read = [](SqlRow row) {
        return std::pair{row.next<std::string>(), row.next<int>()};
    };
    const auto rows =
        sql_->all(read, "SELECT person, team FROM final_members WHERE final = ?", final);
    return {rows.begin(), rows.end()};
}

}  // namespace sungka::arena
