#include "tests/arena/referee/scripted_bot.hpp"
#include "tests/support/catch.hpp"

using namespace sungka;
using namespace sungka::test;

TEST_CASE_METHOD(ScriptedTable, "a move may take the clock and the grace and no more") {
    south.replies = {{1050ms}};
    CHECK(play().termination() == Termination::normal);
    south.replies = {{1050ms + 1us}};
    const GameRecord game = play();
    CHECK(game.termination() == Termination::time);
    CHECK(game.margin == -98);
}

TEST_CASE_METHOD(ScriptedTable, "under a game clock the grace is one allowance") {
    south_limits.tc = TimeControl::parse("1+0.1");
    south.replies = {{1030ms}, {120ms}, {101ms}};
    const GameRecord game = play();
    CHECK(game.termination() == Termination::time);
    REQUIRE(south.go_lines().size() == 3);
    CHECK(south.go_lines()[1] == "go p1time 100 p2time 1000 p1inc 100 p2inc 0");
}

TEST_CASE_METHOD(ScriptedTable, "under movetime each move has the grace") {
    south_limits = {.move_time = 100ms};
    south.replies = {{150ms}, {150ms}, {151ms}};
    CHECK(play().termination() == Termination::time);
    CHECK(south.go_lines() == std::vector<std::string>(3, "go movetime 100"));
}

TEST_CASE_METHOD(ScriptedTable, "go never gives less than a millisecond") {
    south.replies = {{1000ms}};
    play();
    CHECK(south.go_lines()[1].starts_with("go p1time 1 "));
}

TEST_CASE_METHOD(ScriptedTable, "a period's time is added after its moves") {
    south_limits.tc = TimeControl::parse("2/1");
    south.replies = {{100ms}, {200ms}};
    play();
    CHECK(south.go_lines()[1] == "go p1time 900 p2time 1000 p1inc 0 p2inc 0 movestogo 1");
    CHECK(south.go_lines()[2] == "go p1time 1700 p2time 1000 p1inc 0 p2inc 0 movestogo 2");
}

TEST_CASE_METHOD(ScriptedTable, "one clock runs through all rounds") {
    south.replies = {{400ms}};
    CHECK(play("jaques-series").final.round() == 5);
    CHECK(south.go_lines().back().starts_with("go p1time 600 "));
}

TEST_CASE_METHOD(ScriptedTable, "with no clock the move timeout catches a hang") {
    south_limits = {.depth = 5};
    south.replies = {{60s}, {1h}};
    CHECK(play().termination() == Termination::time);
    CHECK(time == Instant(120s));
}

TEST_CASE_METHOD(ScriptedTable, "other output does not move the deadline") {
    south.replies = {{1000ms, "info depth 1\n"}};
    CHECK(play().termination() == Termination::time);
    CHECK(time == Instant(1050ms));
}

TEST_CASE_METHOD(ScriptedTable, "a stall of the arena is not charged to the bot") {
    south.replies = {{.after = 5ms, .arena_stall = 10s}};
    const GameRecord game = play();
    CHECK(game.termination() == Termination::normal);
    CHECK(game.plies[0].time <= 20ms);
}

TEST_CASE_METHOD(ScriptedTable, "the CPU clock charges work and not sleep") {
    timing.clock = ClockKind::cpu;
    south.replies = {{.after = 30s, .asleep = true}, {700ms}, {351ms}};
    const GameRecord game = play();
    CHECK(game.plies[0].time == 0ms);
    CHECK(south.go_lines().back().starts_with("go p1time 300 "));
    CHECK_THAT(game.forfeits[0].value().detail, contains("CPU time"));
}

TEST_CASE_METHOD(ScriptedTable, "under the CPU clock a sleeper loses after the move timeout") {
    timing.clock = ClockKind::cpu;
    south.replies = {{.after = 1h, .asleep = true}};
    CHECK(play().termination() == Termination::time);
    CHECK(time == Instant(61050ms));
}

TEST_CASE_METHOD(ScriptedTable, "an entry's sleep comes from one allowance for the game") {
    timing.clock = ClockKind::cpu;
    south_idle_allowance = 5s;
    south.replies = {{.after = 2010ms, .asleep = true},
                     {.after = 30s, .asleep = true, .waits_for_core = true},
                     {.after = 2900ms, .asleep = true},
                     {.after = 1h, .asleep = true}};
    const GameRecord game = play();
    CHECK(south.go_lines().size() == 4);
    CHECK(game.termination() == Termination::time);
    CHECK_THAT(game.forfeits[0].value().detail, contains("slept"));
    CHECK(time == Instant(35010ms));
}

TEST_CASE("nothing sent to the second chooser depends on the first") {
    const auto shown_to_north = [](const Reply& first_choice) {
        ScriptedTable table;
        table.south.replies = {first_choice};
        table.north.replies = {{0ms, "bestmove none\n"}};
        table.play("jaques");
        return table.north.writes;
    };
    const auto writes = shown_to_north({0ms, "bestmove 1\n"});
    CHECK(writes == shown_to_north({900ms, "bestmove 7\n"}));
    CHECK(writes.at(3) ==
          "position fen 7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 n open 1 0\n"
          "go p1time 1000 p2time 1000 p1inc 0 p2inc 0\n");
}

TEST_CASE_METHOD(ScriptedTable, "an opening choice is charged once both are made") {
    south.replies = {{300ms}};
    north.replies = {{200ms}};
    play("jaques");
    CHECK(south.go_lines()[1].starts_with("go p1time 700 p2time 800 "));
}

TEST_CASE("time controls are read and written") {
    for (const char* text : {"10+0.1", "40/60", "40/60+1", "0+0.05", "0.001"}) {
        CHECK(TimeControl::parse(text).text() == text);
    }
    for (const char* text :
         {"", "fast", "0", "-1", "1+", "0/5", "nan", "inf", "1e99", "1+1+1", "1,5"}) {
        CHECK_THROWS_WITH(TimeControl::parse(text), contains("is not a time control"));
    }
}
