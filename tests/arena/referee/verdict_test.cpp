#include <algorithm>

#include "arena/referee/replay.hpp"
#include "tests/arena/referee/scripted_bot.hpp"
#include "tests/support/catch.hpp"

using namespace sungka;
using namespace sungka::test;

TEST_CASE_METHOD(ScriptedTable, "anything but a legal hole number is illegal") {
    const std::string word = GENERATE("0", "8", "none", "", "1.0", "4294967297", "-1");
    north.replies = {{0ms, "bestmove " + word + "\n"}};
    const GameRecord game = play();
    CHECK(game.termination() == Termination::illegal);
    CHECK(game.winner() == "south");
    CHECK(game.forfeits[1].value().text == "bestmove " + word);
}

TEST_CASE_METHOD(ScriptedTable, "unknown lines and trailing words are ignored") {
    south.replies = {
        {0ms, "hello\r\ninfo depth 3 score cp 7\r\ninfo nodes 9\n \tbestmove  @ ponder 2\r\n"}};
    const Ply first = play().plies.at(0);
    CHECK(first == Ply{1, Side::south, 0us, 7, 3, 9});
}

TEST_CASE_METHOD(ScriptedTable, "under surplus a forfeit costs half the shells of each round") {
    south.replies = {{0ms, "bestmove 0\n"}};
    CHECK(play("jaques-series").margin == -5 * 49);
}

TEST_CASE_METHOD(ScriptedTable, "a line may be 64 KiB and no more") {
    south.replies = {{0ms, std::string(65536, 'x') + "\nbestmove @\n"}};
    CHECK(play().termination() == Termination::normal);
    south.replies = {{0ms, std::string(65537, 'x') + "\nbestmove @\n"}};
    CHECK(play().termination() == Termination::limit);
}

TEST_CASE_METHOD(ScriptedTable, "only the bot that forfeits is started afresh") {
    south.replies = {{2s}};
    CHECK(play().termination() == Termination::time);
    CHECK(play().termination() == Termination::normal);
    CHECK(south.launches == 2);
    CHECK(north.launches == 1);
}

TEST_CASE_METHOD(ScriptedTable, "a spare bestmove is never played and brings isready") {
    south.replies = {{0ms, GENERATE("bestmove @\nbestmove 99\n", "bestmove @\nbestmove 9")}};
    const GameRecord game = play();
    CHECK(game.termination() == Termination::normal);
    CHECK(game.spare_bestmove == std::array{true, false});
    CHECK(std::ranges::count(south.writes, "isready\n") == std::ssize(south.go_lines()) - 1);
    CHECK(std::ranges::count(north.writes, "isready\n") == 0);
}

TEST_CASE_METHOD(ScriptedTable, "a bot that cannot be made ready forfeits") {
    north.answers_isready = false;
    CHECK(play().winner() == "south");
    CHECK(time == Instant(10s));
    south.answers_isready = false;
    const GameRecord game = play();
    CHECK(game.winner() == "none");
    CHECK_FALSE(game.margin);
}

TEST_CASE_METHOD(ScriptedTable, "a replay finds each kind of false record") {
    PairRecord pair{{1}, {play(), play()}};
    pair.games[0].entrants = {0, 1};
    pair.games[1].entrants = {1, 0};
    CHECK_NOTHROW(check_by_replay(pair));

    const auto flaw_after = [&](const auto& tamper) {
        PairRecord changed = pair;
        tamper(changed.games[1]);
        check_by_replay(changed);
    };
    CHECK_THROWS_WITH(flaw_after([](GameRecord& game) { game.plies[3].move = 9; }),
                      contains("game 2: move 4"));
    CHECK_THROWS_WITH(flaw_after([](GameRecord& game) { game.plies[0].side = Side::north; }),
                      contains("wrong player"));
    CHECK_THROWS_WITH(flaw_after([](GameRecord& game) { game.plies.pop_back(); }),
                      contains("the moves lead to"));
    CHECK_THROWS_WITH(flaw_after([](GameRecord& game) { *game.margin += 2; }), contains("margin"));
    CHECK_THROWS_WITH(flaw_after([](GameRecord& game) { game.forfeits[0] = Fault{}; }),
                      contains("not due"));
    CHECK_THROWS_WITH(flaw_after([](GameRecord& game) {
                          game.entrants = {0, 1};
                      }),
                      contains("both seats"));
}
