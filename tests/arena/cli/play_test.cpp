#include <sungka/rules.hpp>

#include "tests/support/arena.hpp"

using namespace sungka::test;

namespace {

/// Tries each hole in turn, often enough for any game.
std::string every_hole_over_and_over() {
    std::string input;
    for (int count = 0; count < 20'000; ++count) input += std::to_string(1 + count % 9) + '\n';
    return input;
}

}  // namespace

TEST_CASE_METHOD(Arena, "a person can finish a game under every preset and from either side") {
    bool as_south = true;
    for (const sungka::Preset& preset : sungka::presets()) {
        const Finished game =
            run({"play", "minimax", "--strength", "1", "--rules", std::string(preset.name),
                 "--side", as_south ? "south" : "north"},
                every_hole_over_and_over());
        CAPTURE(preset.name);
        CHECK(game.status == 0);
        CHECK((game.output.ends_with("You win!\n") || game.output.ends_with("You lose.\n") ||
               game.output.ends_with("drawn.\n")));
        as_south = !as_south;
    }
}

TEST_CASE_METHOD(Arena, "a slip asks again and the end of input quits cleanly") {
    const Finished game =
        run({"play", "greedy", "--rules", "opening=alternate"}, "undo\nx\n\n8\n 1 \r\n1\nhint");
    CHECK(game.status == 0);
    CHECK_THAT(
        game.output,
        contains("no move to undo") && contains("Your holes are 1 to 7.") &&
            contains(
                "South sows 7 from hole 1, banks 1 and ends in own store. South moves again.") &&
            contains("Hole 1 is empty.") && contains("Hint: greedy would play hole "));
    CHECK(game.output.ends_with("0,8,8,8,8,8,8/1/7,7,7,7,7,7,7/0 s play 1 0\n"));
}

TEST_CASE_METHOD(Arena, "undo takes back the bot's reply too") {
    const Finished game =
        run({"play", "greedy", "--rules", "opening=alternate"}, "3\nundo\nquit\n");
    CHECK_THAT(game.output, contains("North sows"));
    CHECK(game.output.ends_with("7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s play 1 0\n"));
}

TEST_CASE_METHOD(Arena, "the opening is blind for the bot and for the person") {
    const Finished game = run({"play", mock_bot("log=heard"), "--side", "north"}, "5\n");
    CHECK(game.output.find("Your opening choice") < game.output.find("South sows"));
    CHECK_THAT(
        read_text(path("heard")),
        contains(
            "isready\nposition fen 7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s open 1 0\ngo movetime 500\n"));
}

TEST_CASE_METHOD(Arena, "a bot that fails against a person forfeits") {
    CHECK_THAT(run({"play", mock_bot("illegal")}, "1\n").output, contains("You win by forfeit"));
}

TEST_CASE_METHOD(Arena, "a terminal gets colour and a progress bar unless it declines") {
    const auto on_terminal = [&](const std::string& variable, const Command& arguments) {
        const Command wrapper{
            "env",          "-u",     "NO_COLOR", "TERM=xterm",
            variable,       python(), "-c",       "import pty, sys; pty.spawn(sys.argv[1:])",
            built("sungka")};
        return Running(wrapper + arguments, path(), "quit\n").wait().output;
    };
    CHECK_THAT(on_terminal("NO_COLOR=", {"play", "random"}), contains("\x1b[1;33m"));
    CHECK_THAT(on_terminal("NO_COLOR=1", {"play", "random"}),
               contains("Goodbye") && !contains("\x1b"));
    const Command match{"match", "random", "random", "--depth", "1", "--pairs", "20"};
    CHECK_THAT(on_terminal("NO_COLOR=", match), contains("\r\x1b[K[") && contains("/40 games"));
    CHECK_THAT(expect(0, match).errors, !contains("\r"));
}

TEST_CASE_METHOD(Arena, "a finished game is reviewed without the moves that were taken back") {
    const Command play{"play",
                       "minimax",
                       "--strength",
                       "4",
                       "--seed",
                       "1",
                       "--side",
                       "north",
                       "--review",
                       "--rules",
                       "jaques,holes=3,shells=4"};
    const auto review_after = [&](const std::string& first) {
        const Finished game = run(play, first + every_hole_over_and_over());
        REQUIRE(game.status == 0);
        return game.output.substr(game.output.find("Judged by sigay"));
    };
    CHECK_THAT(review_after("3\nundo\n"),
               contains("100%") && contains("Your costliest moves") && contains(" n play 1 0\"") &&
                   !contains(" s play 1 0\"") && contains("thrown away at move"));
    CHECK_THAT(run(play, "quit\n").output, !contains("Judged"));
}
