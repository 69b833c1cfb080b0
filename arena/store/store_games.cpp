/// The table of games: one row each, written and read a whole pair at a time.
#include <fmt/core.h>

#include "arena/store/connection.hpp"
#include "arena/store/game_rows.hpp"

namespace sungka::arena {

void Store::add(std::span<const PairRecord> pairs) {
    connection_->use([&](SQLite::Database& database) {
        SQLite::Transaction transaction(database);
        insert([&](const PairVisitor& visit) {
            for (const PairRecord& pair : pairs) visit(pair);
        });
        transaction.commit();
    });
}

void Store::insert(const PairSource& pairs) {
    connection_->use([&](SQLite::Database& database) { insert_pairs(database, "games", pairs); });
}

void Store::remove_pair(std::int64_t number) {
    connection_->use([&](SQLite::Database& database) {
        database.exec(fmt::format("DELETE FROM games WHERE id IN ({0} - 1, {0})", 2 * number));
    });
}

void Store::remove_pairs_after(std::int64_t number) {
    connection_->use([&](SQLite::Database& database) {
        database.exec(fmt::format("DELETE FROM games WHERE id > {}", 2 * number));
    });
}

std::int64_t Store::last_pair_number() const {
    last_pair_seen_ = connection_->use([](SQLite::Database& database) {
        return database.execAndGet("SELECT (max(id) + 1) / 2 FROM games").getInt64();
    });
    return last_pair_seen_;
}

std::optional<PairRecord> Store::pair(std::int64_t number) const {
    std::vector<PairRecord> found = read_pairs(number, number, 1);
    if (found.empty()) return std::nullopt;
    return std::move(found[0]);
}

PairSource Store::pairs(std::int64_t first) const {
    return [this, first](const PairVisitor& visit) {
        // In pieces, so that a slow reader never keeps the writer from emptying its log.
        constexpr int piece = 32;
        const std::int64_t last = access_ == Access::read ? last_pair_seen_ : last_pair_number();
        for (auto pairs = read_pairs(first, last, piece); !pairs.empty();
             pairs = read_pairs(pairs.back().label.number + 1, last, piece)) {
            for (const PairRecord& pair : pairs) visit(pair);
        }
    };
}

std::vector<PairRecord> Store::read_pairs(std::int64_t first, std::int64_t last, int count) const {
    return connection_->use([&](SQLite::Database& database) {
        std::vector<PairRecord> pairs;
        // A bot that was added since the plan was read can have filled a gap among the pairs.
        SQLite::Statement row(database, R"(
            SELECT * FROM games WHERE id BETWEEN ?1 AND ?2
            AND max(south, north) NOT BETWEEN ?3 AND (SELECT max(number) FROM bots)
            ORDER BY id LIMIT ?4)");
        row.bind(1, 2 * first - 1);
        row.bind(2, 2 * last);
        row.bind(3, static_cast<int>(plan_.entrants.size()));
        row.bind(4, 2 * count);
        while (row.executeStep()) {
            pairs.push_back(read_pair(row, plan_.rules, static_cast<int>(plan_.entrants.size()),
                                      connection_->path()));
        }
        return pairs;
    });
}

}  // namespace sungka::arena
