/// What users of cutechess and fastchess expect.
#include <algorithm>

#include "tests/support/arena.hpp"

using namespace sungka::test;

namespace {

/// Logs what it is sent to NAME.log. Its arguments are NAME and Python code to run after `quit`.
const char* const saver = R"py(import os, signal, sys, time
signal.alarm(300)
name, on_quit = sys.argv[1:]
def note(text):
    with open(name + ".log", "a") as log:
        log.write(text)
def meet(other):
    note("waiting\n")
    while open(other + ".log").read().count("waiting") < open(name + ".log").read().count("waiting"):
        time.sleep(0.01)
note("started\n")
for line in sys.stdin:
    note(line)
    word, *rest = line.split()
    if word == "ugi":
        print("option name Book type string default a.bin\noption name Wipe type button\nugiok")
    elif word == "isready":
        print("readyok")
    elif word == "position":
        row = rest[1].split("/")[0 if rest[2] == "s" else 2].split(",")
    elif word == "go":
        print("bestmove", next(k for k, shells in enumerate(row, 1) if shells not in ("0", "x")))
    elif word == "quit":
        exec(on_quit)
        note("saved\n")
        os._exit(0)
    sys.stdout.flush()
)py";

int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

class Habits : public Arena {
public:
    std::string bot(const std::string& name, const std::string& on_quit = "pass") const {
        write("saver.py", saver);
        write(name + ".log", "");
        return python() + " saver.py " + name + " '" + on_quit + "'";
    }

    int logged(const std::string& name, const std::string& line) const {
        return occurrences('\n' + read_text(path(name + ".log")), '\n' + line + '\n');
    }

    const Command quick{"--depth", "1", "--concurrency", "1", "--seed", "1"};
};

}  // namespace

TEST_CASE_METHOD(Habits, "restart=on gives each game a fresh process, which is told to quit") {
    write("t.toml", "[[bot]]\ncommand = \"" + bot("fresh") +
                        "\"\nrestart = " + GENERATE("'on'", "true") + "\n[[bot]]\ncommand = \"" +
                        bot("kept") + "\"\n");
    expect(0, Command{"tournament", "t.toml", "--pairs", "2", "--out", "run"} + quick);
    CHECK(logged("fresh", "started") == logged("kept", "started") + 3);
    CHECK(logged("fresh", "saved") == logged("fresh", "started"));
    CHECK_THAT(read_text(path("run/plan.toml")), contains("restart"));
    CHECK_THAT(refusal_of({"match", "greedy", "restart=often", "random"}), contains("restart"));
}

TEST_CASE_METHOD(Habits, "a bot has time to save after quit") {
    const std::string slow = bot("slow", GENERATE("time.sleep(1)", "os.close(1); time.sleep(1)"));
    SECTION("at the end of a match") {
        expect(0, Command{"match", slow, "random", "--pairs", "1"} + quick);
    }
    SECTION("when an SPRT ends with games in play") {
        expect(0, Command{"sprt", "minimax", "depth=4", slow, "--elo1", "200"} + quick);
    }
    CHECK(logged("slow", "started") >= 2);
    CHECK(logged("slow", "saved") == logged("slow", "started"));
}

TEST_CASE_METHOD(Habits, "bots that quit together share the wait") {
    // Neither can finish until the other has been told to quit.
    const Command bots{bot("a", "meet(\"b\")"), "restart=on", bot("b", "meet(\"a\")"),
                       "restart=on"};
    const Finished match = expect(0, Command{"match", "--pairs", "1"} + bots + quick);
    CHECK_THAT(match.errors, !contains("was killed"));
    for (const char* name : {"a", "b"}) CHECK(logged(name, "saved") == logged(name, "started"));
}

TEST_CASE_METHOD(Habits, "a bot that never exits is reported once, and loses nothing by it") {
    const Command bots{bot("stuck", "signal.pause()"), "restart=on", "random"};
    const Finished match = expect(0, Command{"match", "--pairs", "2", "--json"} + bots + quick);
    CHECK(occurrences(match.errors, "after \"quit\", and was killed") == 1);
    CHECK(standing(parse_json(match.output), "saver")["forfeits"] == 0);
}

TEST_CASE_METHOD(Habits, "only a button is set without the word value") {
    const Command bots{bot("a"), "option.Book=", "option.Wipe=true", bot("b"), "option.Wipe=false"};
    expect(0, Command{"match", "--pairs", "1", "--out", "run"} + bots + quick);
    expect(0, {"tournament", "run/plan.toml", "--out", "again"});
    CHECK(logged("a", "setoption name Book value") == logged("a", "started"));
    CHECK(logged("a", "setoption name Wipe") == logged("a", "started"));
    CHECK_THAT(read_text(path("b.log")), !contains("Wipe"));
}

TEST_CASE_METHOD(Habits, "a flag or setting of another arena is answered with ours") {
    const std::vector<std::pair<Command, std::string>> answers{
        {{"-games", "2"}, "--pairs"},
        {{"--rounds=2"}, "--pairs"},
        {{"-repeat"}, "--pairs"},
        {{"-openings", "file=a.epd"}, "--openings BOOK"},
        {{"--openings", "file=a.epd"}, "the book's name alone"},
        {{"--book", "a"}, "--openings"},
        {{"-srand", "1"}, "--seed"},
        {{"-debug"}, "--transcript"},
        {{"-concurrency", "2"}, "two dashes: --concurrency"},
        {{"-each", "tc=1"}, "--tc"},
        {{"-sprt", "elo0=0"}, "sungka sprt"},
        {{"-pgnout", "a.pgn"}, "--format pgn"},
        {{"-resign", "movecount=3"}, "never adjudicated"},
        {{"st=0.5"}, "movetime=500"},
        {{"plies=3"}, "depth="},
        {{"timemargin=9"}, "--grace"},
        {{"proto=uci"}, "UGI"},
        {{"ponder"}, "their own turn"},
        {{"tc=inf"}, "depth or nodes"}};
    for (const auto& [theirs, ours] : answers) {
        CHECK_THAT(refusal_of(Command{"match", "greedy", "random"} + theirs), contains(ours));
    }
    CHECK_THAT(refusal_of({"match", "cmd=greedy", "cmd=random"}), contains("command alone"));
    CHECK_THAT(refusal_of({"-engine", "cmd=greedy"}), contains("sungka match"));
    CHECK_THAT(refusal_of({"sprt", "greedy", "random", "-recover"}), contains("--max-faults"));
    CHECK_THAT(refusal_of({"perft", "--games", "2"}), !contains("--pairs"));
    write("t.toml", "timemargin = 9\n[[bot]]\ncommand = 'greedy'\n[[bot]]\ncommand = 'random'\n");
    CHECK_THAT(refusal_of({"tournament", "t.toml"}), contains("t.toml:1") && contains("--grace"));
    expect(0, {"sprt", "greedy", "random", "--elo0", "-10", "--seed", "-games", "--dry-run"});
}

TEST_CASE_METHOD(Habits, "Sigay keeps near its node limit on any number of threads") {
    const Command bots{"sigay", "option.Threads=8", "cores=1", "random"};
    const Command flags{"--nodes", GENERATE("1", "500"), "--pairs", "4"};
    CHECK(json_of(Command{"sprt"} + bots + flags, 3)["stop"] == "cap");
}

TEST_CASE_METHOD(Habits, "a bot that reports far more nodes than allowed fails an SPRT") {
    std::string greedy_for_nodes = saver;
    greedy_for_nodes.insert(greedy_for_nodes.find("print(\"bestmove\""),
                            "print('info nodes 5000'); print('info nodes 20'); ");
    write("hog.py", greedy_for_nodes);
    const std::string hog = python() + " hog.py hog pass";
    const Command flags{"--nodes", "100", "--pairs", "3", "--concurrency", "1"};

    const Finished as_new = expect(1, Command{"sprt", hog, "random", "--json"} + flags);
    CHECK(parse_json(as_new.output)["stop"] == "new-faulty");
    CHECK_THAT(as_new.errors, contains("reported 5000 nodes"));
    CHECK(json_of(Command{"sprt", "random", hog} + flags, 2)["stop"] == "old-faulty");
    const json allowed = json_of(Command{"sprt", hog, "random", "--max-faults", "6"} + flags, 3);
    CHECK(standing(allowed, "hog")["losses"] == 6);
    const json within = json_of(Command{"sprt", hog, "nodes=500", "random"} + flags, 3);
    CHECK(standing(within, "hog")["forfeits"] == 0);

    const json match = json_of(Command{"match", hog, "random"} + flags);
    CHECK(standing(match, "hog")["forfeits"] == 0);
    CHECK_THAT(match["warnings"].dump(), contains("far more nodes"));
}
