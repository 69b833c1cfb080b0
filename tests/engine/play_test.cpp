#include <sungka/game.hpp>

#include "tests/support/catch.hpp"

using namespace sungka;

namespace {

/// Plays on a board of 3 holes and 12 shells.
std::string after(const std::string& changes, const std::string& fen, const std::string& moves) {
    Game game(Position::parse(Rules::parse("holes=3,shells=2," + changes), fen));
    game.play_all(moves);
    return game.position().fen();
}

}  // namespace

TEST_CASE("the last shell decides what follows") {
    CHECK(after("relay=own", "2,2,2/0/2,2,2/0 s", "2") == "2,0,3/1/2,2,2/0 s play 1 0");
    CHECK(after("relay=own", "2,2,2/0/2,2,2/0 s", "1") == "0,3,0/1/3,3,2/0 n play 1 0");
    CHECK(after("relay=own", "2,2,2/0/2,2,2/0 s", "3") == "2,2,0/1/3,2,2/0 n play 1 0");
    CHECK(after("relay=any", "0,2,2/2/2,2,2/0 s", "3") == "1,2,0/3/0,3,3/0 n play 1 0");
}

TEST_CASE("each capture takes its own shells") {
    const std::string facing_four = "1,0,2/0/3,4,2/0 s";
    CHECK(after("capture=none", facing_four, "1") == "0,1,2/0/3,4,2/0 n play 1 0");
    CHECK(after("capture=opposite", facing_four, "1") == "0,1,2/4/3,0,2/0 n play 1 0");
    CHECK(after("capture=both", facing_four, "1") == "0,0,2/5/3,0,2/0 n play 1 0");
    const std::string facing_none = "1,0,2/0/3,0,2/4 s";
    CHECK(after("capture=both", facing_none, "1") == "0,0,2/1/3,0,2/4 n play 1 0");
    CHECK(after("capture=both-if-occupied", facing_none, "1") == "0,1,2/0/3,0,2/4 n play 1 0");
}

TEST_CASE("each ending treats an empty row its own way") {
    const std::string north_is_out = "1,0,3/4/0,0,0/4 n";
    CHECK(after("ending=sweep", north_is_out, "") == "0,0,0/8/0,0,0/4 - over 1 0");
    CHECK(after("ending=pass", north_is_out, "3") == "1,0,0/5/1,1,0/4 n play 1 0");
    CHECK(after("ending=solo", north_is_out, "3") == "1,0,0/5/0,0,0/6 s solo 1 0");
}

TEST_CASE("each series sets up the next round its own way") {
    const std::string last_shell = "0,0,1/8/0,0,0/3 s";
    const std::string two_rounds = "opening=alternate,rounds=2,series=";
    CHECK(after(two_rounds + "refill", last_shell, "3") == "2,2,2/3/0,0,2/1 n play 2 0");
    CHECK(after(two_rounds + "burn", last_shell, "3") == "2,2,2/3/x,x,2/1 n play 2 0");
    CHECK(after(two_rounds + "surplus", last_shell, "3") == "2,2,2/0/2,2,2/0 n play 2 3");
    CHECK(after(two_rounds + "burn", "0,0,1/10/0,0,0/1 s", "3") == "0,0,0/11/0,0,0/1 - over 1 0");
}

TEST_CASE("the first opening choice leaves no mark on the position") {
    for (const Move choice : {1, 7}) {
        Game game{Position()};
        CHECK(game.play_traced(choice).empty());
        CHECK(game.position() == Position().shown_to(Side::north));
    }
}

TEST_CASE("the race is the same whoever chose first") {
    CHECK(after("relay=any", "2,2,2/0/2,2,2/0 s open", "1 3") ==
          after("relay=any", "2,2,2/0/2,2,2/0 n open", "3 1"));
}

TEST_CASE("a trace follows each shell") {
    Game game(Position::parse(Rules::parse("holes=3,shells=2"), "2,2,2/0/2,2,2/0 n"));
    constexpr Side north = Side::north;
    const Trace trace = game.play_traced(2);
    REQUIRE(trace.size() == 4);
    CHECK(trace[0] == TraceEvent{Action::lift, north, {north, 2}, 2});
    CHECK(trace[1] == TraceEvent{Action::drop, north, {north, 3}, 1});
    CHECK(trace[2] == TraceEvent{Action::drop, north, {north, 0}, 0});
    CHECK(trace[3].action == Action::extra_turn);
}

TEST_CASE("the published first turn under arcadia banks 92") {
    Game game{Position(Rules::parse("arcadia"))};
    game.play_all("1 7 4 1 6 7 4 3 1 1 4 1 4 7 2 1 5 2 3 6 1 5 5 7 1");
    CHECK(game.position().store(Side::south) >= 92);
    CHECK(game.position().decided());
}

TEST_CASE("perft counts the opening choices as two moves") {
    CHECK(perft(Position(), 1) == 7);
    CHECK(perft(Position(), 5) == 14276);
    CHECK(perft(Position(Rules::parse("arcadia")), 5) == 8293);
}

TEST_CASE("a bad move is named with its number and the legal ones") {
    CHECK_THROWS_WITH(after("relay=own", "2,2,2/0/2,2,2/0 s", "2 2"),
                      "move 2: \"2\" is not a legal move; South may play 1 3");
    CHECK_THROWS_WITH(after("relay=own", "0,0,1/8/0,0,0/3 s", "3 1"), contains("after the end"));
}
