#include <sungka/position.hpp>

#include "tests/support/catch.hpp"

using namespace sungka;

TEST_CASE("rules read as people type them") {
    CHECK(Rules::parse(" Arcadia , ROUNDS = 1 ") == Rules::parse("arcadia-round"));
    CHECK(Rules::parse("holes=9,shells=9").short_form() == "jaques-nine");
    CHECK(Rules{}.full_form() ==
          "holes=7,shells=7,opening=simultaneous,relay=own,capture=none,ending=solo,"
          "series=refill,rounds=1");
    CHECK(presets().size() == 9);
}

TEST_CASE("bad rules are refused with the cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"jacques", "did you mean \"jaques\""},
        {"", "unknown preset"},
        {"jaques,hole=5", "did you mean \"holes\""},
        {"holes=2", "from 3 to 15"},
        {"holes=263", "from 3 to 15"},
        {"holes=15,shells=9", "270"},
        {"relay=all", "own or any"},
        {"jaques,arcadia", "key=value"},
        {std::string(2000, ','), "longer than 1024"},
    }));
    CHECK_THROWS_WITH(Rules::parse(text), contains(cause));
}

TEST_CASE("the last fields of a position may be left off") {
    CHECK(Position::parse({}, "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0\tN").fen() ==
          "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 n play 1 0");
}

TEST_CASE("bad positions are refused with the cause") {
    const auto [changes, fen, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"rounds=1", "2,2,2/0/2,2,2 s", "four parts"},
        {"rounds=1", "2,2,2/0/2,2,2/0", "mover"},
        {"rounds=1", "2,2,2/0/2,4/0 s", "North has 2 holes"},
        {"rounds=1", "2,2,2/1/2,2,2/0 s", "13 shells"},
        {"rounds=1", "2,2,258/0/2,2,2/0 s", "a hole must be"},
        {"rounds=1", "2,2,2/0/2,2,2/0 s play 2 0", "the round"},
        {"rounds=1", "2,2,2/0/2,2,2/0 s play 1 0 more", "unexpected"},
        {"rounds=2", "x,2,2/2/2,2,2/0 s play 2 0", "series=burn"},
        {"rounds=2,series=burn", "x,2,2/2/2,2,2/0 s", "round 1"},
        {"rounds=2,series=burn", "x,x,x/6/2,2,2/0 s play 2 0", "whole row"},
        {"rounds=2", "2,2,2/0/2,2,2/0 s play 2 1", "the lead"},
        {"rounds=2,series=surplus", "2,2,2/0/2,2,2/0 s play 2 -7", "from -6 to 6"},
        {"opening=fixed", "2,2,2/0/2,2,2/0 s open", "opening=simultaneous"},
        {"rounds=1", "0,0,0/6/2,2,2/0 s open", "both rows"},
        {"ending=pass", "0,0,0/6/2,2,2/0 n solo", "ending=solo"},
        {"rounds=1", "2,2,2/0/2,2,2/0 s solo", "an empty row"},
        {"rounds=1", "0,0,0/6/2,2,2/0 - over", "two empty rows"},
        {"rounds=2", "0,0,0/6/0,0,0/6 - over", "another round"},
        {"rounds=1", "0,0,0/6/0,0,0/6 s over", "the mover is -"},
        {"rounds=1", "2,2,2/0/2,2,2/0 -", "the mover is -"},
    }));
    CHECK_THROWS_WITH(Position::parse(Rules::parse("holes=3,shells=2," + changes), fen),
                      contains(cause));
}
