#include "arena/store/game_rows.hpp"

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/model/codec.hpp"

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

GameRecord read_game(const SQLite::Statement& row, const Rules& rules, int bots) {
    GameRecord game{.entrants = {row.getColumn(south).getInt(), row.getColumn(north).getInt()},
                    .start = Position::parse(rules, row.getColumn(start).getText()),
                    .final = Position::parse(rules, row.getColumn(final).getText())};
    if (!row.isColumnNull(margin)) game.margin = row.getColumn(margin).getInt();
    decode_course(row.getColumn(course).getText(), game);

    const auto is_entrant = [&](int bot) { return bot >= 0 && bot < bots; };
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

void insert_pairs(SQLite::Database& database, const std::string& table, const PairSource& pairs) {
    SQLite::Statement row(database, "INSERT INTO " + table + " VALUES (?,?,?,?,?,?,?,?,?,?,?,?)");
    pairs([&](const PairRecord& pair) {
        for (const int leg : {0, 1}) write_game(row, pair, leg);
    });
}

PairRecord read_pair(SQLite::Statement& row, const Rules& rules, int bots,
                     const std::string& file) {
    PairRecord pair{.label = read_label(row)};
    for (const int leg : {0, 1}) {
        at_place(fmt::format("{}: game {}", file, pair.game_id(leg)), [&] {
            const bool present = (leg == 0 || row.executeStep()) &&
                                 row.getColumn(id).getInt64() == pair.game_id(leg);
            if (!present) throw InputError("it is missing from its pair");
            pair.games[leg] = read_game(row, rules, bots);
        });
    }
    return pair;
}

}  // namespace sungka::arena
