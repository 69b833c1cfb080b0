#include <sungka/game.hpp>

#include "engine/text.hpp"
#include "tests/support/json.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

Rules rules_of(const json& row) {
    return Rules::parse(row["rules"].get<std::string>());
}

}  // namespace

TEST_CASE("moves match other programs") {
    SKIP_WITHOUT_VECTORS();
    for (const json& row : vector_rows("peer-moves.jsonl")) {
        INFO(row);
        Game game(Position::parse(rules_of(row), row["fen"].get<std::string>()));
        for (const Move move : row["moves"]) game.play(move);
        const std::string fen = game.position().fen();
        REQUIRE(Words(fen).next() == row["board"].get<std::string>());
    }
}

TEST_CASE("whole games match a separate referee") {
    SKIP_WITHOUT_VECTORS();
    for (const json& row : vector_rows("games.jsonl")) {
        INFO(row["rules"]);
        Game game{Position(rules_of(row))};
        REQUIRE(game.position().fen() == row["start"].get<std::string>());
        for (std::size_t ply = 0; ply < row["moves"].size(); ++ply) {
            game.play(row["moves"][ply]);
            REQUIRE(game.position().fen() == row["fens"][ply].get<std::string>());
        }
        REQUIRE(game.position().over());
        REQUIRE(game.position().margin() == row["margin"].get<int>());
    }
}

TEST_CASE("perft matches a separate referee") {
    SKIP_WITHOUT_VECTORS();
    for (const json& row : vector_rows("perft.jsonl")) {
        INFO(row);
        int depth = 0;
        for (const std::uint64_t nodes : row["nodes"]) {
            REQUIRE(perft(Position(rules_of(row)), ++depth) == nodes);
        }
    }
}
