#include <csignal>

#include "tests/arena/submission/intake.hpp"

using namespace sungka::test;

namespace {

/// Long enough for a bot's honest answers on a loaded machine.
constexpr const char* short_wait = "4";

struct Checked : Intake {
    /// The smallest bot, with `slip` in the place of `right`.
    std::string bot_with(const std::string& right, const std::string& slip) const {
        std::string source = tiny_bot();
        REQUIRE_THAT(source, contains(right));
        source.replace(source.find(right), right.size(), slip);
        write("bot.py", source);
        return python() + " -E -S bot.py";
    }

    /// Requires that `name` is the first check to fail.
    std::string failure(const std::string& name, const std::string& bot,
                        const Command& flags = {"--ready-timeout", "120"}) const {
        const json report = json_of(Command{"check", bot} + flags, 1);
        CAPTURE(report.dump(1));
        CHECK(report["passed"] == false);
        for (const json& row : report["checks"]) {
            if (row["result"] != "failed") continue;
            CHECK(row["name"] == name);
            return all_said(row);
        }
        return "";
    }

    std::string silence(const std::string& name, const std::string& bot) const {
        return failure(name, bot, {"--ready-timeout", short_wait});
    }

    std::string warning(const std::string& name, const std::string& bot,
                        const Command& flags = {}) const {
        const json row = finding(json_of(Command{"check", bot} + flags), name);
        CHECK(row["result"] == "warning");
        return all_said(row);
    }
};

}  // namespace

TEST_CASE_METHOD(Checked, "a good bot is tried in all that its rules bring") {
    const auto tried = [&](const std::string& rules) {
        std::string names;
        const json report = json_of({"check", "greedy", "--rules", rules});
        for (const json& row : report["checks"]) names += row["name"].get<std::string>() + ", ";
        return names;
    };
    const std::string always =
        "handshake, movetime, clock, movestogo, nodes, depth, both sides, extra turn, opening, ";
    CHECK(tried("jaques") == always + "solo, whole games, simulation, quit, ");
    CHECK(tried("arcadia") ==
          always + "burnt holes, later rounds, whole games, simulation, quit, ");
    for (const char* rules : {"holes=3,shells=1,opening=fixed", "holes=15,shells=8,rounds=99"}) {
        CHECK_THAT(tried(rules), contains("quit"));
    }
}

TEST_CASE_METHOD(Checked, "an unflushed handshake is named as that") {
    CHECK_THAT(
        silence("handshake", bot_with("\"ugiok\", flush=True", "\"ugiok\"")),
        contains("its output is not flushed") && contains("flush=True") && contains("> ugi"));
}

TEST_CASE_METHOD(Checked, "an unflushed move is named as that") {
    CHECK_THAT(silence("movetime", bot_with("legal[-1], flush=True", "legal[-1]")),
               contains("its output is not flushed") && contains("> go movetime 50"));
}

TEST_CASE_METHOD(Checked, "an endless loop is told from an unflushed output") {
    CHECK_THAT(silence("movetime", mock_bot("hang")),
               contains("endless loop") && !contains("is not flushed"));
}

TEST_CASE_METHOD(Checked, "an answer without a line end is named as that") {
    CHECK_THAT(silence("movetime", mock_bot("half-line")), contains("with a newline"));
}

TEST_CASE_METHOD(Checked, "an answer on standard error is named as that") {
    CHECK_THAT(silence("handshake", bot_with("\"ugiok\",", "\"ugiok\", file=sys.stderr,")),
               contains("not on standard error") && contains("! ugiok"));
}

TEST_CASE_METHOD(Checked, "a bot that never exits fails") {
    const std::string bot =
        bot_with("        break\n", "        break\nimport time\ntime.sleep(60)");
    CHECK_THAT(silence("quit", bot), contains("still running") && contains("Exit on \"quit\""));
}

TEST_CASE_METHOD(Checked, "each slip fails its own check, with the exchange and a mend") {
    const std::string answer = "print(\"bestmove\"";
    const auto crashing_at = [&](const std::string& word) {
        return bot_with(answer, "assert '" + word + "' not in words; " + answer);
    };
    CHECK_THAT(failure("clock", crashing_at("p1time")),
               contains("> go p1time 500") && contains("! AssertionError") && contains("South"));
    CHECK_THAT(failure("movestogo", crashing_at("movestogo")), contains("Skip the words"));
    CHECK_THAT(failure("nodes", crashing_at("nodes")), contains("gives no time"));
    CHECK_THAT(failure("depth", crashing_at("depth")), contains("gives no time"));

    CHECK_THAT(failure("both sides", bot_with("0 if words[2] == \"s\" else 2", "0"),
                       {"--rules", "holes=9,shells=9"}),
               contains("SOUTH/STORE/NORTH/STORE"));
    CHECK_THAT(failure("movetime", mock_bot("illegal")),
               contains("played \"99\", and the legal moves are") && contains("< bestmove 99") &&
                   contains("from 1"));
    CHECK_THAT(failure("movetime", mock_bot("crash on=uginewgame")),
               contains("! out of cheese") && contains("need no answer"));
    CHECK_THAT(failure("movetime", mock_bot("flood-bytes")), contains("length of a line"));

    const std::string read_row = "row = words";
    const auto crashing_unless = [&](const std::string& condition) {
        return bot_with(read_row, "assert " + condition + "; " + read_row);
    };
    const Command arcadia{"--rules", "arcadia"};
    CHECK_THAT(failure("opening", crashing_unless("words[3] != 'open'")), contains("untouched"));
    CHECK_THAT(failure("solo", crashing_unless("words[3] != 'solo'")), contains("row is empty"));
    CHECK_THAT(failure("burnt holes", crashing_unless("'x' not in words[1]"), arcadia),
               contains("written x"));
    CHECK_THAT(failure("later rounds", crashing_unless("words[5].isdigit()"),
                       {"--rules", "jaques-series"}),
               contains("may be negative"));
    // The two positions of an extra turn are the eighth and the ninth that it is shown.
    CHECK_THAT(failure("extra turn", mock_bot("crash after=8 once=struck")),
               contains("twice in a row"));
}

TEST_CASE_METHOD(Checked, "what a game might forgive is a warning") {
    CHECK_THAT(warning("movetime", mock_bot("late seconds=0.3 once=struck")),
               contains("loses on time"));
    // The spare answer to one "go" is met before the next.
    CHECK_THAT(warning("clock", mock_bot("twice")), contains("not asked for"));
    CHECK_THAT(warning("handshake", mock_bot(), {"--rules", "arcadia"}), contains("option Rules"));
    CHECK_THAT(warning("quit", bot_with("break", "pass")), contains("\"quit\" alone"));
}

TEST_CASE_METHOD(Checked, "a fault that only a whole game shows is a warning, even in a slow bot") {
    // The probes ask fewer than 20 times. The slow bot has no time to play a game to its end.
    const std::string pause = GENERATE("0", "0.4");
    const std::string bot = bot_with(
        "print(\"bestmove\"",
        "asked = globals().get('asked', 0) + 1; __import__('time').sleep(" + pause +
            " * (asked > 20)); assert asked <= 20 or sum(map(int, row)) > 3; print(\"bestmove\"");
    CHECK_THAT(warning("whole games", bot), contains("forfeits a game") &&
                                                contains("! AssertionError") &&
                                                contains("> position"));
}

TEST_CASE_METHOD(Checked, "a bot that cannot start fails, and bad usage is refused") {
    CHECK_THAT(failure("handshake", "./absent"), contains("cannot find"));
    write_program("crlf", "#!/bin/sh\r\n");
    CHECK_THAT(failure("handshake", "./crlf"), contains("ends in LF"));
    CHECK_THAT(refusal_of({"check"}), contains("one bot or submission"));
    CHECK_THAT(refusal_of({"check", "greedy", "--build-timeout", "1"}), contains("a submission"));
    CHECK_THAT(refusal_of({"check", "absent.zip", "--submission"}), contains("absent.zip"));
}

TEST_CASE_METHOD(Checked, "a bot's bytes stay text in the report") {
    const std::string report = expect(1, {"check", mock_bot("garbage")}).output;
    CHECK_THAT(report, contains("\\x1b[2J") && !contains("\x1b") && !contains("\xff"));
    CHECK_THAT(report, contains("Mend: ") && contains("The bot failed"));
}

TEST_CASE_METHOD(Checked, "an interrupted check leaves no bot behind") {
    Running running = start({"check", mock_bot("hang pids=pids"), "--ready-timeout", "200"});
    REQUIRE(eventually([&] { return !read_text(path("pids")).empty(); }));
    running.signal(SIGINT);
    CHECK(running.wait().status == 128 + SIGINT);
    CHECK(eventually([&] { return !process_lives(std::stoi(read_text(path("pids")))); }));
}
