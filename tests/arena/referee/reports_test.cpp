/// What is made of a bot's `info` lines, and of clocks as other arenas write them.
#include <sungka/error.hpp>

#include "tests/arena/referee/scripted_bot.hpp"
#include "tests/support/catch.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

Ply ply_after(const std::string& info) {
    ScriptedTable table;
    table.south.replies = {{.text = info + "\nbestmove @\n"}};
    return table.play().plies.at(0);
}

}  // namespace

TEST_CASE("the stored score is the last exact one of the best line, with its own depth") {
    const std::string later =
        GENERATE("info depth 5 multipv 2 score cp -900", "info score cp -900 depth 6 multipv 3",
                 "info depth 6 score cp 700 lowerbound", "info depth 6 score upperbound cp 7",
                 "info depth 6 score mate 2 lowerbound", "info depth 6 multipv 2 score mate -2",
                 "info depth 6 currmove 3", "info string depth 6 score cp 1");
    CAPTURE(later);
    const Ply ply = ply_after("info depth 5 multipv 1 score cp 300\n" + later);
    CHECK(ply.score == 300);
    CHECK(ply.depth == 5);
}

TEST_CASE("figures on lines of their own are put together") {
    for (const char* info : {"info depth 4\ninfo score cp 9\ninfo multipv 2 nodes 70",
                             "info score cp 9 nodes 1\ninfo depth 4 nodes 70"}) {
        const Ply ply = ply_after(info);
        CHECK((ply.score == 9 && ply.depth == 4 && ply.nodes == 70U));
    }
}

TEST_CASE("a mate score leaves no earlier score behind") {
    const Ply ply = ply_after("info depth 1 score cp -300\ninfo depth 9 score mate 3");
    CHECK_FALSE(ply.score);
    CHECK(ply.depth == 9);
    CHECK(ply_after("info depth 9 score mate 3\ninfo depth 10 score cp 5").score == 5);
}

TEST_CASE("a time control may have minutes") {
    CHECK(TimeControl::parse("40/1:30+1") == TimeControl::parse("40/90+1"));
    CHECK(TimeControl::parse("0:02.5") == TimeControl::parse("2.5"));
    CHECK(TimeControl::parse("2:00") == TimeControl::parse("120"));
    for (const char* bad : {":30", "1:", "1:2:3", "-1:30", "1:-3", "0:00", "43200:01"}) {
        CHECK_THROWS_AS(TimeControl::parse(bad), InputError);
    }
}

TEST_CASE("a clock with only an increment gives the first move that much") {
    ScriptedTable table;
    table.south_limits.tc = TimeControl::parse("0+2");
    table.south.replies = {{.after = 1900ms}};
    CHECK(table.play().termination() == Termination::normal);
    CHECK_THAT(table.south.go_lines().at(0), contains("p1time 2000 "));
    CHECK_THAT(table.south.go_lines().at(1), contains("p1time 2100 "));
}

TEST_CASE("nodes are far past the limit at over ten times it and over 4096 more") {
    CHECK_FALSE(is_far_past_node_limit(4196, {.nodes = 100}));
    CHECK(is_far_past_node_limit(4197, {.nodes = 100}));
    CHECK_FALSE(is_far_past_node_limit(10'000, {.nodes = 1000}));
    CHECK(is_far_past_node_limit(10'001, {.nodes = 1000}));
    CHECK_FALSE(is_far_past_node_limit(UINT64_MAX, {.nodes = INT64_MAX}));
    CHECK_FALSE(is_far_past_node_limit(UINT64_MAX, {.depth = 1}));
}
