/// The table of games: one row each, written and read a whole pair at a time.
#include <fmt/core.h>

#include "arena/model/codec.hpp"
#include "arena/store/connection.hpp"

namespace sungka::arena {
namespace {

/// In the order of the table.
enum Column {
    id,
    pair_number,
    batch,
    opening_repeats,
    south,
    north,
    start,
    final,
    margin,
    termination,
    course,
    opening_unbalanced,  ///< not in format 1
};

void write_game(SQLite::Statement& insert, const PairRecord& pair, int leg) {
    const GameRecord& game = pair.games[leg];
    const auto put = [&](Column column, const auto& value) { insert.bind(column + 1, value); };
    insert.reset();
    insert.clearBindings();
    put(id, pair.game_id(leg));
    put(pair_number, pair.label.number);
    put(batch, pair.label.batch);
    put(opening_repeats, static_cast<int>(pair.label.opening_repeats));
    put(south, game.entrants[0]);
    put(north, game.entrants[1]);
    put(start, game.start.fen());
    put(final, game.final.fen());
    if (game.margin) put(margin, *game.margin);
    put(termination, std::string(name_of(game.termination())));
    put(course, encode_course(game));
    put(opening_unbalanced, static_cast<int>(pair.label.opening_unbalanced));
    insert.exec();
}

PairLabel read_label(const SQLite::Statement& row) {
    return {.number = row.getColumn(pair_number).getInt64(),
            .batch = row.getColumn(batch).getInt(),
            .opening_repeats = row.getColumn(opening_repeats).getInt() != 0,
            .opening_unbalanced = row.getColumnCount() > opening_unbalanced &&
                                  row.getColumn(opening_unbalanced).getInt() != 0};
}

GameRecord read_game(const SQLite::Statement& row, const Plan& plan) {
    GameRecord game{.entrants = {row.getColumn(south).getInt(), row.getColumn(north).getInt()},
                    .start = Position::parse(plan.rules, row.getColumn(start).getText()),
                    .final = Position::parse(plan.rules, row.getColumn(final).getText())};
    if (!row.isColumnNull(margin)) game.margin = row.getColumn(margin).getInt();
    decode_course(row.getColumn(course).getText(), game);

    const auto is_entrant = [&](int bot) { return bot >= 0 && bot < std::ssize(plan.entrants); };
    if (!is_entrant(game.entrants[0]) || !is_entrant(game.entrants[1]) ||
        game.entrants[0] == game.entrants[1]) {
        throw InputError("its players are not two bots of the run");
    }
    if (row.getColumn(termination).getText() != name_of(game.termination()) ||
        game.margin.has_value() != game.expected_margin().has_value()) {
        throw InputError("its result does not fit its forfeits");
    }
    return game;
}

}  // namespace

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
    connection_->use([&](SQLite::Database& database) {
        SQLite::Statement row(database, "INSERT INTO games VALUES (?,?,?,?,?,?,?,?,?,?,?,?)");
        pairs([&](const PairRecord& pair) {
            for (const int leg : {0, 1}) write_game(row, pair, leg);
        });
    });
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
            PairRecord pair{.label = read_label(row)};
            for (const int leg : {0, 1}) {
                at_place(fmt::format("{}: game {}", connection_->path(), pair.game_id(leg)), [&] {
                    const bool present = (leg == 0 || row.executeStep()) &&
                                         row.getColumn(id).getInt64() == pair.game_id(leg);
                    if (!present) throw InputError("it is missing from its pair");
                    pair.games[leg] = read_game(row, plan_);
                });
            }
            pairs.push_back(std::move(pair));
        }
        return pairs;
    });
}

}  // namespace sungka::arena
