/// A hosted contest's pairs, with their logs and analyses.
#include <algorithm>

#include "arena/base/files.hpp"
#include "arena/store/contest_sql.hpp"
#include "arena/store/game_rows.hpp"

namespace sungka::arena {
namespace {

constexpr std::int64_t log_pool_size = 8 * mebibyte;

/// A log counts as this much at least, which bounds the number of logs in a pool.
constexpr std::int64_t least_log_size = 4 * kibibyte;

PairRow read_pair_row(SqlRow row) {
    PairRow pair;
    row.read(pair.order, pair.number, pair.kind, pair.bots[0], pair.bots[1], pair.time,
             pair.margins[0], pair.margins[1]);
    for (auto& forfeits : pair.forfeits) row.read(forfeits[0], forfeits[1]);
    row.read(pair.opening, pair.courses[0], pair.courses[1]);
    return pair;
}

std::string games_table(PairKind kind) {
    return kind == PairKind::ladder ? "games" : "unrated_games";
}

}  // namespace

bool ContestStore::add(const PairRow& row, const PairRecord& pair) {
    bool is_new = false;
    commit([&] {
        is_new =
            sql_->run("INSERT OR IGNORE INTO pairs VALUES (NULL,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                      row.number, row.kind, row.bots[0], row.bots[1], row.time, row.margins[0],
                      row.margins[1], row.forfeits[0][0], row.forfeits[0][1], row.forfeits[1][0],
                      row.forfeits[1][1], row.opening, row.courses[0], row.courses[1]) > 0;
        if (!is_new || row.kind == PairKind::final) return;
        sql_->use([&](SQLite::Database& database) {
            insert_pairs(database, games_table(row.kind),
                         [&](const PairVisitor& visit) { visit(pair); });
        });
    });
    return is_new;
}

std::optional<PairRow> ContestStore::pair_row(std::int64_t number) const {
    return sql_->first(read_pair_row, "SELECT * FROM pairs WHERE number = ?", number);
}

PairRecord ContestStore::pair(const PairRow& row) const {
    const auto read = [&](SQLite::Statement& games) {
        games.executeStep();
        return read_pair(games, store_.plan().rules, bot_count(), sql_->path());
    };
    return sql_->with("SELECT * FROM " + games_table(row.kind) + " WHERE id IN (?, ?) ORDER BY id",
                      read, row.game_id(0), row.game_id(1));
}

void ContestStore::for_each_pair(const PairQuery& query,
                                 const std::function<bool(const PairRow&)>& visit) const {
    // In pieces, so that a long list keeps no other thread waiting.
    constexpr int piece = 200;
    const std::string all = "SELECT * FROM pairs WHERE kind = ?1 AND number BETWEEN ?2 AND ?3";
    const std::string text =
        (query.bot ? all + " AND first = ?4 UNION ALL " + all + " AND second = ?4" : all) +
        " ORDER BY number DESC LIMIT ?5";
    for (std::int64_t last = query.last;;) {
        const auto rows =
            sql_->all(read_pair_row, text, query.kind, query.first, last, query.bot, piece);
        if (!std::ranges::all_of(rows, visit) || rows.size() < piece) return;
        last = rows.back().number - 1;
    }
}

std::int64_t ContestStore::count_pairs_of_final(int number) const {
    return sql_
        ->value<std::int64_t>("SELECT count(*) FROM pairs WHERE number BETWEEN ? AND ?",
                              number * pairs_for_each_final,
                              (number + 1) * pairs_for_each_final - 1)
        .value();
}

std::vector<PairRow> ContestStore::ladder_pairs_after(std::int64_t order, int most) const {
    // The plus keeps SQLite from choosing the index of kinds, which would need a sort.
    return sql_->all(read_pair_row,
                     "SELECT * FROM pairs WHERE place > ? AND +kind = ? ORDER BY place LIMIT ?",
                     order, PairKind::ladder, most);
}

void ContestStore::add_log(const PairRow& row, int leg, int side, int team,
                           const std::string& text) {
    const int pool = row.kind == PairKind::milestone ? -1 : row.final_number();
    const auto pool_size = [&] {
        return sql_
            ->value<std::int64_t>(
                "SELECT sum(size) FROM logs WHERE team = ? AND pool = ? AND size > 0", team, pool)
            .value();
    };
    commit([&] {
        sql_->run("INSERT OR REPLACE INTO logs VALUES (?,?,?,?,?,?)", row.game_id(leg), side, team,
                  pool, std::max<std::int64_t>(std::ssize(text), least_log_size), text);
        while (pool_size() > log_pool_size) {
            sql_->run(R"(UPDATE logs SET size = 0, text = NULL WHERE rowid =
                (SELECT rowid FROM logs WHERE team = ? AND pool = ? AND size > 0 ORDER BY game LIMIT 1))",
                      team, pool);
        }
    });
}

std::optional<std::string> ContestStore::log(std::int64_t game, int side) const {
    using Text = std::optional<std::string>;
    // An empty log has no row.
    return sql_->value<Text>("SELECT text FROM logs WHERE game = ? AND side = ?", game, side)
        .value_or(Text(""));
}

std::optional<std::string> ContestStore::analysis(std::int64_t game, int side) const {
    return sql_->value<std::string>("SELECT json FROM analyses WHERE game = ? AND side = ?", game,
                                    side);
}

void ContestStore::put_analysis(std::int64_t game, int side, const std::string& json) {
    sql_->run("INSERT OR REPLACE INTO analyses VALUES (?, ?, ?)", game, side, json);
}

}  // namespace sungka::arena
