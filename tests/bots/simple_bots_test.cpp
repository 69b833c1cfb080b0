#include <sungka/rules.hpp>

#include "tests/support/arena.hpp"
#include "tests/support/random_rules.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

std::string answer_of(const std::string& bot, const std::string& rules, const std::string& fen,
                      const std::string& go, int seed = 1) {
    const std::string script = "setoption name Rules value " + rules +
                               "\nsetoption name Seed value " + std::to_string(seed) +
                               "\nposition fen " + fen + "\ngo " + go + "\n";
    return Running({built("sungka-" + bot)}, "/", script).wait().output;
}

}  // namespace

TEST_CASE("greedy banks most and then prefers an extra turn") {
    for (int seed = 1; seed <= 5; ++seed) {
        CHECK(answer_of("greedy", "holes=3,shells=2,capture=both", "1,0,1/2/2,4,2/0 s", "", seed) ==
              "bestmove 1\n");
        CHECK(answer_of("greedy", "holes=3,shells=2", "0,2,2/2/2,2,2/0 s", "", seed) ==
              "bestmove 2\n");
    }
}

TEST_CASE("minimax stops at its depth and at its nodes") {
    const std::string start = "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s";
    CHECK_THAT(answer_of("minimax", "jaques", start, "depth 4"),
               contains("info depth 4 ") && !contains("info depth 5 "));
    CHECK_THAT(answer_of("minimax", "jaques", start, "nodes 20"),
               contains("info depth 1 ") && !contains("info depth 3 "));
    CHECK_THAT(answer_of("minimax", "jaques", start, "nodes 1"), contains("bestmove "));
}

TEST_CASE("minimax finds the exact margin of a small board") {
    const std::string output =
        answer_of("minimax", "arcadia-round,holes=3,shells=2", "2,2,2/0/2,2,2/0 s", "depth 99");
    CHECK_THAT(output.substr(output.rfind("info")),
               contains("score cp 600 ") && contains("bestmove 2\n"));
}

TEST_CASE_METHOD(Arena, "the simple bots play any rules under any limit") {
    write("all.toml",
          "pairs = 1\nopenings = 'start'\ngrace = 60000\n[[bot]]\ncommand = 'random'\n"
          "[[bot]]\ncommand = 'greedy'\n[[bot]]\ncommand = 'minimax'\n");
    const std::vector<Command> limits{
        {"--depth", "2"}, {"--nodes", "50"}, {"--tc", "20/0.01"}, {"--movetime", "1"}};
    Random random(2);
    for (int count = 0; count < 8; ++count) {
        Rules rules = random_rules(random);
        rules.shells = std::min<int>(rules.shells, 3);
        CAPTURE(rules.full_form());
        const json results = json_of(
            Command{"tournament", "all.toml", "--rules", rules.full_form()} + limits[count % 4]);
        for (const json& row : results["standings"]) CHECK(row["forfeits"] == 0);
    }
}
