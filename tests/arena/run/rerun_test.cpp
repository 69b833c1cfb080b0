#include "tests/arena/sandbox/sandboxed.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/python_bot.hpp"

namespace sungka::test {
namespace {

json rerun_of(const Arena& arena, int game, const Command& flags = {}) {
    return arena.json_of(Command{"rerun", "run", "--game", std::to_string(game)} + flags);
}

}  // namespace

TEST_CASE_METHOD(Arena, "A rerun has the stored opening, seats and seeds, and stores nothing") {
    write("field.toml",
          "depth = 1\npairs = 2\n[[bot]]\ncommand = 'random'\n[[bot]]\ncommand = 'random'\n"
          "[[bot]]\ncommand = 'random'\n");
    const std::string format = GENERATE("round-robin", "swiss");
    expect(0, {"tournament", "field.toml", "--format", format, "--out", "run"});
    const auto games = games_of("run");
    for (const int id : {1, 4, static_cast<int>(games.size())}) {
        const json again = rerun_of(*this, id);
        CHECK(again["same"] == true);
        CHECK(again["moves"] == games[id - 1]["moves"]);
    }
    CHECK(games_of("run") == games);
    CHECK_THAT(refusal_of({"rerun", "run", "--game", "99"}), contains("has no game 99"));
    CHECK_THAT(refusal_of({"rerun", "run", "--game", "1", "--ply", "999"}),
               contains("no move 999"));
}

TEST_CASE_METHOD(Arena, "A rerun of a tuning game has that pair's trial values") {
    expect(0, {"tune", source_path("configs/examples/tune.toml"), "--pairs", "3", "--depth", "1",
               "--seed", "1", "--out", "run"});
    const std::string text = expect(0, {"rerun", "run", "--game", "6"}).output;
    CHECK_THAT(text,
               contains("setoption name ExtraTurn value -") && contains("The moves are the same"));
}

TEST_CASE_METHOD(Arena, "A rerun shows a bot's errors, and where an edited bot first differs") {
    const Command sandbox = GENERATE(Command{}, Command{"--sandbox"} + as_this_user());
    write("bot.py",
          PythonBot{.head = "import brain", .think = "move = brain.choose(legal, moves)"}.text());
    write("brain.py", "def choose(legal, moves): return legal[-1]\n");
    expect(0, short_match({python_command()}, 1) + sandbox);
    CHECK(rerun_of(*this, 2)["same"] == true);

    write("brain.py",
          "import sys\ndef choose(legal, moves):\n    print('I see\\x1b', moves, file=sys.stderr)\n"
          "    return legal[0 if moves == 3 else -1]\n");
    const Finished shown = expect(0, {"rerun", "run", "--game", "2"});
    CHECK_THAT(shown.errors, contains("brain.py has changed since game 2"));
    CHECK_THAT(shown.output, contains("bot ! I see\\x1b 3\n") && contains("greedy < bestmove "));

    const json again = rerun_of(*this, 2);
    const int ply = again["difference"]["ply"];
    const json stored = games_of("run")[1]["plies"][ply - 1];
    CHECK(json{again["same"], again["changed"]} == json{false, {"bot"}});
    CHECK(again["difference"]["fen"] == stored["fen"]);
    CHECK(again["difference"]["stored"] == stored["move"]);
    CHECK(again["moves"][ply - 1] != stored["move"]);
    CHECK_THAT(shown.output, contains("first differs at move " + std::to_string(ply)));
}

TEST_CASE_METHOD(Arena,
                 "A line of errors that comes in pieces is shown whole, and so is the last") {
    write(
        "bot.py",
        PythonBot{.head = "import time",
                  .think = "os.write(2, b'one '); time.sleep(0.05); os.write(2, b'line\\nno end')"}
            .text());
    CHECK_THAT(expect(0, {"ask", python_command(), "--depth", "1", "--fen",
                          "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s"})
                   .output,
               contains("! one line\n") && contains("! no end\n"));
}

TEST_CASE_METHOD(Arena, "A newer build takes one seat, with its limits and options") {
    write("bot.py", PythonBot{}.text());
    write("newer.py", PythonBot{.think = "move = legal[0]"}.text());
    expect(0, short_match({python_command(), "option.Net=big", "nodes=77"}, 1));
    const Command with{"rerun", "run", "--game", "1", "--with", python_command("newer.py")};
    CHECK_THAT(refusal_of(with), contains("\"bot\" (south) or \"greedy\" (north)"));
    CHECK_THAT(expect(0, with + Command{"--seat", "bot"}).output,
               contains("newer > setoption name Net value big") &&
                   contains("newer > go nodes 77") && contains("greedy < bestmove") &&
                   contains("first differs"));
    CHECK(rerun_of(*this, 1, {"--with", "greedy", "--seat", "north"})["same"] == true);
    CHECK(rerun_of(*this, 1, {"--with", "minimax", "depth=2", "--seat", "south"})["same"] == false);
}

TEST_CASE_METHOD(Arena, "One move is asked with the very lines of its game") {
    expect(0,
           {"match", mock_bot("log=heard"), "name=mock", "greedy", "--tc", "600+1", "--pairs", "1",
            "--rules", "jaques-series,holes=3,shells=2", "--openings", "start", "--out", "run"});
    const std::string heard = read_text(path("heard"));
    const json plies = games_of("run")[1]["plies"];
    int asked = 0;
    for (std::size_t ply = 1; ply <= plies.size() && asked < 4; ++ply) {
        const std::string fen = plies[ply - 1]["fen"];
        if (fen.find(" n open") == std::string::npos) continue;
        ++asked;
        write("heard", "");
        const json again = rerun_of(*this, 2, {"--ply", std::to_string(ply)});
        CHECK(json{again["same"], again["moves"]} == json{true, {plies[ply - 1]["move"]}});
        const std::string now = read_text(path("heard"));
        const std::size_t start = now.find("position fen " + fen);
        CHECK_THAT(heard, contains(now.substr(start, now.find("quit") - start)));
    }
    CHECK(asked == 4);
}

TEST_CASE_METHOD(Arena, "A forfeit comes with the command that asks about its position") {
    write("bot.py", PythonBot{.think = "assert 7 in legal, 'no seven'"}.text());
    const std::string log = expect(0, short_match({python_command()}, 1)).errors;
    const std::string ply = std::to_string(games_of("run")[0]["moves"].size() + 1);
    const std::string command = "sungka rerun run --game 1 --ply " + ply + '\n';
    CHECK_THAT(log, contains(command));
    CHECK_THAT(expect(0, {"show", "run", "--game", "1"}).output, contains(command));
    CHECK_THAT(expect(0, {"rerun", "run", "--game", "1", "--ply", ply}).output,
               contains("bot ! AssertionError: no seven") && contains("Forfeit (crash)"));
}

}  // namespace sungka::test
