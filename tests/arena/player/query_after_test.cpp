/// What `sungka check` reports for each kind of answer to `query after`.
#include "tests/support/paths.hpp"
#include "tests/support/python_bot.hpp"

using namespace sungka::test;

namespace {

struct Queried : Arena {
    /// The smallest bot, which runs `reaction` for each query. There `fen` is the engine's answer.
    std::string bot_that(const std::string& reaction) const {
        std::string source = read_text(source_path("configs/examples/tiny_bot.py"));
        const std::string head = "import re, subprocess as s, time\nengine = s.Popen('" +
                                 built("sungka-random") +
                                 "', stdin=s.PIPE, stdout=s.PIPE, text=True, bufsize=1)\n";
        write("bot.py", head + source + R"(    if command in ("setoption", "position", "query"):
        engine.stdin.write(line)
    if command == "query":
        fen = engine.stdout.readline().partition(" ")[2].strip()
        )" + reaction + '\n');
        return python() + " -S bot.py";
    }

    /// Requires that the bot passes the whole check.
    json simulation_row(const std::string& bot, const std::string& rules = "jaques",
                        const std::string& timeout = "400") const {
        const json report = json_of({"check", bot, "--rules", rules, "--ready-timeout", timeout});
        const json& checks = report["checks"];
        CHECK(checks.back()["result"] != "skipped");
        REQUIRE(checks[checks.size() - 2]["name"] == "simulation");
        return checks[checks.size() - 2];
    }
};

}  // namespace

TEST_CASE_METHOD(Queried, "a wrong answer is shown in its smallest position, with the boards") {
    // It adds a shell to South's store after every move that South begins with hole 7.
    const std::string bot = bot_that(
        "print('response', re.sub(r'/(\\d+)/', lambda m: f'/{int(m[1]) + (words[1] == \"7\")}/', "
        "fen, count=1))");
    const std::string report = expect(0, {"check", bot, "--ready-timeout", "400"}).output;
    CHECK_THAT(report, contains(R"(
warning  simulation: it gets the rule "sowing" wrong: South's store should be 7, not 8
           > position fen 0,0,0,1,0,0,1/6/0,0,1,0,0,0,0/89 s play 1 0
           > query after 7
           < response 0,0,0,1,0,0,0/8/0,0,1,0,0,0,0/89 s play 1 0
             Before South plays hole 7:
                       7    6    5    4    3    2    1   North
                     (  ) (  ) (  ) (  ) ( 1) (  ) (  )
               [ 89]                                     [  6]
                     (  ) (  ) (  ) ( 1) (  ) (  ) ( 1)
                       1    2    3    4    5    6    7   South
             After, by the rules: 0,0,0,1,0,0,0/7/0,0,1,0,0,0,0/89 s play 1 0
                       7    6    5    4    3    2    1   North
                     (  ) (  ) (  ) (  ) ( 1) (  ) (  )
               [ 89]                                     [  7]
                     (  ) (  ) (  ) ( 1) (  ) (  ) (  )
                       1    2    3    4    5    6    7   South
             After, by the bot:   0,0,0,1,0,0,0/8/0,0,1,0,0,0,0/89 s play 1 0
                       7    6    5    4    3    2    1   North
                     (  ) (  ) (  ) (  ) ( 1) (  ) (  )
               [ 89]                                     [  8]
                     (  ) (  ) (  ) ( 1) (  ) (  ) (  )
                       1    2    3    4    5    6    7   South
         Mend: Lift all the shells)"));
}

TEST_CASE_METHOD(Queried, "a bot that does not answer is asked once, and skipped") {
    CHECK(simulation_row(mock_bot("log=heard"))["result"] == "skipped");
    const std::string heard = read_text(path("heard"));
    REQUIRE_THAT(heard, contains("\nquery after "));
    CHECK(heard.find("query after") == heard.rfind("query after"));
    // The query goes to the process that has just played, so it costs no start.
    CHECK(heard.find("ugi\n", 1) > heard.find("query after"));

    for (const char* reaction :
         {"print('unknown command\\nbestmove 1')", "print('response false')"}) {
        CHECK(simulation_row(bot_that(reaction))["result"] == "skipped");
    }
    const json partial = simulation_row(bot_that("len(words) == 3 or print('response', fen)"));
    CHECK(partial["result"] == "skipped");
    CHECK_THAT(partial["problem"], contains("no answer about the rule \"race\""));
}

TEST_CASE_METHOD(Queried, "a bot that the query upsets gets a warning, and still passes") {
    const auto [bot, said] = GENERATE(table<std::string, std::string>({
        {"crash", "! out of cheese"},
        {"flood-bytes", "more than 64 KiB"},
        {"hang", "did not answer"},
    }));
    const json row =
        simulation_row(mock_bot(bot + " on=query"), "jaques", bot == "hang" ? "8" : "400");
    CHECK(row["result"] == "warning");
    CHECK_THAT(row.dump(), contains(said) && contains("No game sends it"));
}

TEST_CASE_METHOD(Queried, "a crash after some answers names the rule that it was asked about") {
    const json row = simulation_row(bot_that("assert len(words) == 2; print('response', fen)"));
    CHECK(row["result"] == "warning");
    CHECK_THAT(row["problem"], contains("exited") && contains("the rule \"race\""));
    CHECK_THAT(row["exchange"].dump(), contains("! AssertionError"));
}

TEST_CASE_METHOD(Queried, "a response that is no position is a warning, and stays text") {
    for (const char* response : {"'1,2/3/4/5 s \\x1b[2J'", "fen.split()[0]", "'9' * 30 + fen"}) {
        const json row =
            simulation_row(bot_that(std::string("print('response', ") + response + ')'));
        CHECK(row["result"] == "warning");
        CHECK_THAT(row["problem"], contains("not a position"));
        CHECK_THAT(row.dump(), !contains("\\u001b"));
    }
}

TEST_CASE_METHOD(Queried, "the round and the lead may be left off, and later words are ignored") {
    for (const char* response : {"*fen.split()[:3]", "fen, 'later'"}) {
        const std::string bot = bot_that(std::string("print('response', ") + response + ')');
        CHECK(simulation_row(bot, "jaques-series")["result"] == "passed");
    }
}

TEST_CASE_METHOD(Queried, "a bot that goes on to the next round must set it up rightly") {
    const auto [rules, response, said] = GENERATE(table<std::string, std::string, std::string>({
        {"jaques-refill", "re.sub(' n open', ' s open', fen) if len(words) == 2 else fen",
         "the mover should be n, not s"},
        {"jaques-series", "re.sub(r'(open \\d) .*', r'\\1 999', fen)", "the lead should be"},
        {"arcadia", "fen.replace('x', '0') if 'x' not in ''.join(asked) else fen", "x, not 0"},
    }));
    const std::string bot = bot_that("print('response', " + response +
                                     ")\n    if command == 'position': asked = words");
    CHECK_THAT(simulation_row(bot, rules)["problem"], contains("\"next round\"") && contains(said));
}

TEST_CASE_METHOD(Queried, "a slow simulation is asked fewer questions") {
    const std::string bot = bot_that("time.sleep(0.05); print('response', fen)");
    const json row = simulation_row(bot, "jaques", "20");
    CHECK(row["result"] == "passed");
    CHECK_THAT(row["exchange"].dump(), contains("too slowly for the rest"));
}
