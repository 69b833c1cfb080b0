/// The arena and its bots are stopped for longer than a deadline. Only a bot's own delay counts.
#include "tests/support/suspension.hpp"

#include "tests/arena/sandbox/sandboxed.hpp"

namespace sungka::test {
namespace {

using namespace std::chrono_literals;

const Command one_pair{"greedy",     "--pairs", "1",     "--rules", "jaques,holes=3,shells=2",
                       "--openings", "start",   "--out", "run"};

}  // namespace

TEST_CASE("A suspended job costs no bot its game") {
    const auto [command, flags] = GENERATE(table<std::string, Command>({
        {"go", {"--movetime", "5000"}},
        {"go", {"--depth", "1", "--move-timeout", "5"}},
        {"go", {"--movetime", "1000", "--clock", "cpu", "--move-timeout", "4"}},
        {"go", Command{"--tc", "5+1", "--sandbox"} + as_this_user()},
        {"ugi", {"--depth", "1", "--ready-timeout", "5"}},
        {"isready", {"--depth", "1", "--ready-timeout", "5"}},
    }));
    CAPTURE(command, flags);
    const Arena arena;
    Running match = arena.start(Command{"match", mock_bot("await-resume seconds=2 on=" + command)} +
                                one_pair + flags);
    REQUIRE(suspend_at_waiting_bot(match, 6s));
    REQUIRE(match.wait().status == 0);
    for (const json& game : arena.games_of("run")) {
        CHECK(game["termination"] == "normal");
        for (const json& ply : game["plies"]) CHECK(ply["ms"] < 5000);
    }
}

TEST_CASE("A bot that stops only itself loses on time") {
    const Command flags = GENERATE(Command{}, Command{"--sandbox"} + as_this_user());
    const Arena arena;
    arena.expect(0, Command{"match", mock_bot("stop-self seconds=20")} + one_pair +
                        Command{"--movetime", "300"} + flags);
    CHECK(arena.games_of("run").at(0)["termination"] == "time");
}

TEST_CASE("A bot plays on through SIGTSTP, which an arena in a batch job ignores too") {
    const Arena arena;
    arena.expect(0, Command{"match", mock_bot("tstp")} + one_pair + Command{"--movetime", "20000"});
    CHECK(arena.games_of("run").at(0)["termination"] == "normal");
}

}  // namespace sungka::test
