/// The table of balanced openings. Its unique key finds duplicates without a set in memory.
#include <fmt/core.h>

#include "arena/store/connection.hpp"

namespace sungka::arena {

std::int64_t Store::opening_count() const {
    return connection_->use([](SQLite::Database& database) {
        return database.execAndGet("SELECT max(number) + 1 FROM openings").getInt64();
    });
}

FoundOpening Store::opening(std::int64_t number) const {
    return connection_->use([&](SQLite::Database& database) {
        SQLite::Statement row(
            database,
            "SELECT standard, search, position, margin, moves FROM openings WHERE number = ?");
        row.bind(1, number);
        const bool present = row.executeStep();
        return at_place(fmt::format("{}: opening {}", connection_->path(), number), [&] {
            if (!present) throw InputError("it is missing");
            return FoundOpening{{row.getColumn(0).getInt(), row.getColumn(1).getInt64()},
                                {Position::parse(plan_.rules, row.getColumn(2).getText()),
                                 row.getColumn(3).getDouble(), row.getColumn(4).getString()}};
        });
    });
}

bool Store::add_opening(const FoundOpening& opening, std::uint64_t key) {
    const std::int64_t number = opening_count();
    return connection_->use([&](SQLite::Database& database) {
        SQLite::Statement put(
            database, "INSERT INTO openings VALUES (?,?,?,?,?,?,?) ON CONFLICT (key) DO NOTHING");
        put.bind(1, number);
        put.bind(2, static_cast<std::int64_t>(key));
        put.bind(3, opening.id.standard);
        put.bind(4, opening.id.index);
        put.bind(5, opening.opening.position.fen());
        put.bind(6, opening.opening.margin);
        put.bind(7, opening.opening.moves);
        return put.exec() == 1;
    });
}

}  // namespace sungka::arena
