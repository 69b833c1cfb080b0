#include "arena/analysis/suite_file.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/python_bot.hpp"

namespace sungka::test {
namespace {

const char* const clean_suite =
    "# rules: jaques,holes=3,shells=2\n"
    "0,1,1/6/0,0,1/3 s play 1 0; bm 3\n"
    "1,0,1/4/1,2,0/3 n play 1 0; bm 1 2\n";

/// The best moves that `sungka-sigay solve` proves.
json solved_moves(const Position& position) {
    const Finished solved =
        Running({built("sungka-sigay"), "solve", "--tables", "none", "--hash", "8", "--rules",
                 position.rules().full_form(), "--fen", position.fen(), "--json"},
                "/")
            .wait();
    return parse_json(solved.output)["moves"];
}

}  // namespace

TEST_CASE_METHOD(Arena, "A suite passes a bot that finds every move, and names each miss") {
    write("suite.txt", clean_suite);
    CHECK(json_of({"suite", "minimax", "suite.txt", "depth=20"})["passed"] == 2);

    write("bot.py", PythonBot{.think = "move = legal[0]"}.text());
    const json result = json_of({"suite", python_command(), "suite.txt"}, 1);
    CHECK(json{result["passed"], result["total"]} == json{1, 2});
    const json& miss = result["positions"][0];
    CHECK(json{miss["fen"], miss["move"], miss["ok"]} ==
          json{"0,1,1/6/0,0,1/3 s play 1 0", 2, false});
    CHECK_THAT(expect(1, {"suite", python_command(), "suite.txt"}).output,
               contains("line 2: played 2, not 3") && contains("got 1 of 2 positions right"));

    const std::string command = miss["command"];
    const Finished asked =
        Running({"sh", "-c", "PATH='" + build_path("bin") + "':$PATH; " + command}, path()).wait();
    CHECK_THAT(asked.output, contains("bot > position fen 0,1,1/6/0,0,1/3 s play 1 0") &&
                                 contains("bot plays hole 2"));
}

TEST_CASE_METHOD(Arena, "A bot that fails misses that position, and is started again") {
    write("suite.txt", clean_suite);
    const json result = json_of({"suite", mock_bot("crash once=crashed"), "suite.txt"}, 1);
    CHECK(result["positions"][0]["move"].is_null());
    CHECK_THAT(result["positions"][0]["problem"].get<std::string>(), contains("out of cheese"));
    CHECK(result["positions"][1]["ok"] == true);
    CHECK_THAT(refusal_of({"suite", mock_bot("crash on=ugi"), "suite.txt"}), contains("cheese"));
    CHECK_THAT(expect(1, {"ask", mock_bot("crash")}).output, contains("! out of cheese"));
}

TEST_CASE("A suite typed by hand or saved on Windows reads like a clean one") {
    const Scratch scratch;
    const auto read = [&](const std::string& text) {
        std::vector<std::pair<Position, std::vector<Move>>> suite;
        for (const auto& entry : arena::read_suite(scratch.write("suite.txt", text), {}))
            suite.emplace_back(entry.position, entry.right);
        return suite;
    };
    const auto clean = read(clean_suite);
    CHECK(read("\xef\xbb\xbf #Rules : Jaques, holes=3, shells=2\r\n\r\n"
               "\t0, 1, 1 / 6 / 0,0,1/3  S ;BM\t3;  # easy\r\n1,0,1/4/1,2,0/3 n bm 1, 2") == clean);
    std::string utf16 = "\xff\xfe";
    for (const char letter : std::string_view(clean_suite)) utf16 += {letter, '\0'};
    CHECK(read(utf16) == clean);
}

TEST_CASE_METHOD(Arena, "A bad line of a suite is named") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"0,1,1/6/0,0,1/3 s", "its right moves"},
        {"0,1,1/6/0,0,1/3 s; bm", "no move follows"},
        {"0,1,1/6/0,0,1/3 s; bm 1", "South may play 2 3"},
        {"0,1,1/6/0,0,1/3 s; bm 3; id x", "a move after bm"},
        {"0,1,1/6/0,0,1/4 s; bm 3", "13 shells"},
        {"0,0,0/6/0,0,0/6 - over; bm 3", "already over"},
        {"# rules: jaques", "other rules"},
        {"# rules: jacques", "jaques"},
    }));
    write("suite.txt", clean_suite + line);
    CHECK_THAT(refusal_of({"suite", "greedy", "suite.txt"}),
               contains("suite.txt:4: ") && contains(cause));
}

TEST_CASE_METHOD(Arena, "The suite of a bot's mistakes has every best move, and is a book too") {
    const Command rules{"--rules", "jaques-fixed,holes=4,shells=3"};
    write("bot.py", PythonBot{}.text());
    expect(0, short_match({python_command()}, 1) + rules);
    const Command analyze{"analyze", "run", "--bot", "bot", "--suite", "mistakes.txt"};
    const json worst = json_of(analyze)["bots"][0]["worst"];
    const auto suite = arena::read_suite(path("mistakes.txt"), {});
    CHECK(worst[0]["fen"] == suite.front().position.fen());
    for (const auto& entry : suite) CHECK(json(entry.right) == solved_moves(entry.position));
    CHECK(json_of({"suite", python_command(), "mistakes.txt"}, 1)["passed"] == 0);
    expect(0, {"suite", "sigay", "mistakes.txt", "--depth", "40"});
    expect(0, short_match({"random"}, 1, "from-suite") + rules +
                  Command{"--openings", "mistakes.txt"});

    expect(0, analyze);
    write("mistakes.txt", "typed by hand");
    CHECK_THAT(refusal_of(analyze), contains("never overwritten"));
    CHECK_THAT(expect(0, {"analyze", "run", "--proof-nodes", "0", "--suite", "unsure.txt"}).errors,
               contains("no mistake is proved"));
}

TEST_CASE_METHOD(Arena, "Each preset of one round has a graded suite of proved positions") {
    for (const Preset& preset : presets()) {
        if (preset.rules.rounds > 1) continue;
        const std::string name(preset.name);
        CAPTURE(name);
        const json positions = json_of({"suite", "minimax", name, "--depth", "4"}, 1)["positions"];
        const auto suite = arena::read_suite(source_path("configs/suites/" + name + ".txt"), {});
        REQUIRE(positions.size() == 100);
        CHECK(suite[0].position.rules() == preset.rules);
        for (int index = 0; index < 60; ++index) CHECK(positions[index]["ok"] == (index < 40));
        for (const int index : {0, 99})
            CHECK(json(suite[index].right) == solved_moves(suite[index].position));
    }
}

}  // namespace sungka::test
