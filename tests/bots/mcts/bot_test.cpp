#include "tests/support/arena.hpp"

using namespace sungka::test;

TEST_CASE_METHOD(Arena, "mcts beats random without a fault, and repeats its play from a seed") {
    const std::string rules =
        GENERATE("jaques,holes=4,shells=4", "arcadia,holes=4,shells=3,rounds=3",
                 "jaques-capture,holes=9,shells=2");
    for (const char* run : {"first", "second"}) {
        const json results =
            json_of({"match", "mcts", "nodes=100", "random", "--rules", rules, "--pairs", "3",
                     "--score", "pair", "--seed", "1", "--out", run});
        CHECK(standing(results, "mcts")["forfeits"] == 0);
        CHECK(results["pentanomial"][4] == 3);
    }
    CHECK(play_of("first") == play_of("second"));
}
