#include <algorithm>
#include <csignal>
#include <optional>
#include <sstream>

#include <sungka/position.hpp>

#include "tests/bots/starters/starter.hpp"
#include "tests/support/paths.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

/// Time that no loaded machine uses up, for bots that answer at once.
const Command unhurried{"--movetime", "120000", "--ready-timeout", "120"};

std::vector<std::string> lines_of(const std::string& text, const std::string& prefix = "") {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; getline(stream, line);) {
        if (line.starts_with(prefix)) lines.push_back(line.substr(prefix.size()));
    }
    return lines;
}

/// A folder with the shipped spar.py and no other part of a starter.
class Spar : public Scratch {
public:
    Spar() { write("spar.py", read_text(build_path("share/sungka/starters/cpp/spar.py"))); }

    /// On a console that lacks most letters, and with the variable that hides a missing flush.
    Running start(const Command& arguments) const {
        const Command spar{"env", "PYTHONIOENCODING=cp1252", "PYTHONUNBUFFERED=1", python(),
                           "spar.py"};
        return {spar + arguments, path()};
    }

    /// Requires this exit status, and returns all that was printed.
    std::string expect(int status, const Command& arguments) const {
        return ended_with(status, start(arguments).wait());
    }

    static std::string ended_with(int status, const Finished& finished) {
        CAPTURE(finished.output, finished.errors);
        REQUIRE(finished.status == status);
        return finished.output + finished.errors;
    }

    /// The smallest bot, with one piece of it replaced.
    std::string tiny_bot(const std::string& name, const std::string& piece = "",
                         const std::string& replacement = "") const {
        std::string text = read_text(source_path("configs/examples/tiny_bot.py"));
        write(name, text.replace(text.find(piece), piece.size(), replacement));
        return python() + " '" + name + "'";
    }

    void check_that_bots_are_gone() const {
        const std::vector<std::string> pids = lines_of(read_text(path("pids")));
        CHECK_FALSE(pids.empty());
        for (const std::string& pid : pids) {
            CHECK(eventually([&] { return !process_lives(std::stoi(pid)); }));
        }
    }
};

}  // namespace

TEST_CASE_METHOD(Arena, "each starter comes with the same spar.py, which holds the Python rules") {
    const std::string rules = read_text(source_path("bots/starters/python/sungka.py"));
    for (const std::string language : {"cpp", "python", "java", "javascript"}) {
        expect(0, {"new", language, language});
        CHECK(read_text(path(language + "/spar.py")) == read_text(path("cpp/spar.py")));
    }
    CHECK_THAT(read_text(path("cpp/spar.py")), contains(rules.substr(rules.find("from datacl"))));
}

TEST_CASE_METHOD(Spar, "spar referees whole games as the engine does") {
    for (const char* text : {"jaques", "jaques-fixed", "arcadia-round", "traditional",
                             "jaques-capture,holes=4,shells=3,series=surplus"}) {
        CAPTURE(text);
        const Rules rules = Rules::parse(text);
        const std::string output = expect(0, Command{mock_bot("log=log"), "--rules", text,
                                                     "--pairs", "2", "--seed", "5", "--verbose"} +
                                                 unhurried);
        CHECK(lines_of(read_text(path("log")), "setoption name Rules value ").back() ==
              rules.full_form());

        std::vector<std::string> openings;
        std::optional<Position> position;
        std::optional<Move> first_choice;
        int won = 0;
        for (const std::string& line : lines_of(output)) {
            CAPTURE(line);
            if (line.starts_with("  ")) {
                const std::string fen = line.substr(2, line.find(':') - 2);
                const Move move = std::stoi(line.substr(line.rfind(' ')));
                if (!position) position = Position::parse(rules, openings.emplace_back(fen));
                if (first_choice) {
                    REQUIRE(fen == position->shown_to(Side::north).fen());
                    position->race(*first_choice, move);
                    first_choice.reset();
                    continue;
                }
                REQUIRE(fen == position->fen());
                if (position->phase() == Phase::open) {
                    first_choice = move;
                } else {
                    position->play(move);
                }
            } else if (line.starts_with("Game ")) {
                REQUIRE((position && position->over()));
                const bool south = openings.size() % 2 == 1;
                const int ours = position->store(south ? Side::south : Side::north);
                const int theirs = position->store(south ? Side::north : Side::south);
                won += ours > theirs ? 1 : 0;
                CHECK_THAT(line, contains((south ? "South, " : "North, ") + std::to_string(ours) +
                                          " to " + std::to_string(theirs)));
                position.reset();
            }
        }
        REQUIRE(openings.size() == 4);
        CHECK(openings ==
              std::vector{Position(rules).fen(), openings[0], openings[3], openings[2]});
        CHECK(openings[0] != openings[2]);
        CHECK_THAT(output, contains("Your bot won " + std::to_string(won) + ","));
        CHECK_THAT(output, contains("That could be luck"));
    }
}

TEST_CASE_METHOD(Spar, "spar plays an older copy in its folder, and hides the opening choice") {
    write("old copy/notes.txt", "");
    expect(0, {mock_bot("log=log"), "--opponent-dir", "old copy", "--pairs", "1", "--tc",
               "40/10:00+1", "--ready-timeout", "120"});
    const std::string go = "go p1time 600000 p2time 600000 p1inc 1000 p2inc 1000 movestogo 40\n";
    for (const auto& [log, seat] : {std::pair{"log", "s"}, {"old copy/log", "n"}}) {
        const std::string text = read_text(path(log));
        const std::string first_move = "position fen 7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 " +
                                       std::string(seat) + " open 1 0\n" + go;
        CHECK(text.substr(text.find("position"), first_move.size()) == first_move);
        CHECK(lines_of(text, "setoption name Seed value ").size() == 2);
        CHECK(lines_of(text, "quit").size() == 2);
    }
}

TEST_CASE_METHOD(Spar, "spar names each fault, and leaves no process behind") {
    struct Case {
        std::string bot;
        std::vector<std::string> report;
        Command limits = unhurried;
    };
    const Command short_move{"--movetime", "100", "--ready-timeout", "120"};
    const std::vector<Case> cases{
        {tiny_bot("a.py", "legal[-1], flush=True", "legal[-1]"),
         {"input was closed", "does not flush"},
         short_move},
        {tiny_bot("b.py", R"("ugiok", flush=True)", R"("ugiok")"),
         {R"(with "ugiok")", "input was closed", "does not flush"},
         {"--ready-timeout", "4"}},
        {mock_bot("hang on=ugi"), {R"(did not answer "ugi" with "ugiok")"}, {"--ready-timeout=1"}},
        {tiny_bot("c.py", "legal[-1]", "legal[0] - 1"),
         {R"(illegal move: "bestmove 0")", "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s open 1 0",
          "Legal moves: 1 2 3 4 5 6 7", "from 1, not from 0"}},
        {tiny_bot("d.py", "legal[-1]", "7"), {"Hole 7 is empty"}},
        {tiny_bot("e.py", "legal[-1]", "open(2, 'wb', 0).write('貝'.encode()) and None"),
         {"a whole number", R"(\u8c9d)"}},
        {mock_bot("garbage"), {R"("bestmove \xff\x1b[2J"")"}},
        {mock_bot("crash-leaving-child pids=pids"), {"exited with status 3", "out of cheese"}},
        {mock_bot("segfault"), {"crashed", "signal 11"}},
        {mock_bot("close-output pids=pids"), {"closed its output"}},
        {mock_bot("late seconds=0.3"), {"ran out of time", "had 0.1 s"}, short_move},
        {mock_bot("late seconds=0.3"), {"ran out of time"}, {"--tc=1", "--ready-timeout=120"}},
        {mock_bot("half-line"), {"the line has no end"}, short_move},
        {mock_bot("hang-with-child pids=pids"), {"endless loop"}, short_move},
        {mock_bot("flood-bytes pids=pids"), {"more than 64 KiB"}},
        {mock_bot("flood-lines pids=pids"), {R"(did not answer "go")"}, short_move},
    };
    for (const Case& each : cases) {
        CAPTURE(each.bot);
        std::string report = expect(1, Command{each.bot} + each.limits);
        std::ranges::replace(report, '\n', ' ');
        CHECK(report.size() < 3000);
        CHECK_THAT(report, contains("FAULT: your bot"));
        for (const std::string& part : each.report) CHECK_THAT(report, contains(part));
    }
    CHECK_THAT(
        expect(1, Command{mock_bot("pids=pids"), "--opponent", mock_bot("illegal")} + unhurried),
        contains("FAULT: the opponent played an illegal move"));
    check_that_bots_are_gone();
}

TEST_CASE_METHOD(Spar, "spar accepts what the arena accepts") {
    const Command one_pair = Command{"--pairs", "1", "--rules", "holes=3,shells=2"} + unhurried;
    tiny_bot("my bot/crlf.py", "import sys",
             R"(import sys; sys.stdout.reconfigure(newline="\r\n"))");
    expect(0, Command{"py 'my bot/crlf.py'", "--opponent", "my bot/crlf.py"} + one_pair);
    expect(0, Command{mock_bot("loud")} + one_pair);
    CHECK_THAT(expect(0, Command{mock_bot("twice")} + one_pair), contains(R"(spare "bestmove")"));
}

TEST_CASE_METHOD(Spar, "a signal stops spar and its bots") {
    const int signal = GENERATE(SIGINT, SIGTERM);
    Running spar = start(Command{mock_bot("hang-with-child pids=pids")} + unhurried);
    REQUIRE(eventually([&] { return lines_of(read_text(path("pids"))).size() == 2; }));
    spar.signal(signal);
    CHECK_THAT(ended_with(128 + signal, spar.wait()), contains("Stopped."));
    check_that_bots_are_gone();
}

TEST_CASE_METHOD(Spar, "spar refuses a wrong command line, and says why") {
    write("Bot.java", "");
    write("bot", "");
    const std::vector<std::pair<Command, std::string>> cases{
        {{"./absent"}, R"(cannot find "./absent")"},
        {{"./bot"}, "cannot run"},
        {{"Bot.java"}, "is not a program"},
        {{"java", "-cp", "classes", "Bot"}, "put the command in quotes"},
        {{"./bot", "--opponent-dir", "absent"}, "no folder absent"},
        {{"./bot", "--rules", "arcadia"}, "the rules of one round"},
        {{"./bot", "--rules", "holes=16"}, "3 to 15 holes"},
        {{"./bot", "--tc", "fast"}, "such as 10+0.1"},
        {{"./bot", "--pairs", "0"}, "above 0"},
    };
    for (const auto& [arguments, cause] : cases) CHECK_THAT(expect(2, arguments), contains(cause));
}

TEST_CASE_METHOD(Spar, "spar's Windows commands, clock and verdict") {
    write("parts.py", R"py(
import spar
spar.WINDOWS = True
for text, words in [
    (r'"C:\Program Files\py.exe" .\old\bot.py', [r"C:\Program Files\py.exe", r".\old\bot.py"]),
    (r"py 'my bot\bot.py' C:\O'Neil\d'Arc", ["py", r"my bot\bot.py", r"C:\O'Neil\d'Arc"]),
    (r'java -cp "a b\";lib Bot', ["java", "-cp", r"a b\;lib", "Bot"]),
]:
    assert spar.split_command(text) == words, text
assert spar.find_program("bot", "old").endswith("old/bot.exe")

clock = spar.Clock(spar.parse_tc("2/1+0.5"))
clock.charge(1.03125)
assert (clock.left, clock.grace) == (0.5, 0.05 - 0.03125)
clock.charge(0.25)
assert clock.left == 1.75

assert "luck" in spar.score([1] * 10) and "luck" in spar.score([1, -1] * 50)
assert "looks stronger" in spar.score([1] * 12) and "looks weaker" in spar.score([0, -1] * 6)
)py");
    write("bot.exe", "");
    write("old/bot.exe", "");
    ended_with(0, Running({python(), "parts.py"}, path()).wait());
}
