#include <map>

#include "tests/support/arena.hpp"

using namespace sungka::test;

namespace {

std::string gauntlet_of_five(const std::string& seeds) {
    std::string file = "format = 'gauntlet'\npairs = 1\ndepth = 1\nseeds = " + seeds + '\n';
    for (const char name : std::string("abcde")) {
        file += std::string("[[bot]]\ncommand = 'random'\nname = '") + name + "'\n";
    }
    return file;
}

}  // namespace

TEST_CASE_METHOD(Arena, "each seed of a gauntlet plays the rest and no other seed") {
    write("field.toml", gauntlet_of_five("2"));
    CHECK(json_of({"tournament", "field.toml", "--dry-run"})["games"] == 12);
    CHECK(json_of({"tournament", "field.toml", "--out", "run"})["seeds"] == json{"a", "b"});
    CHECK_THAT(expect(0, {"resume", "run", "--pairs", "2"}).output,
               contains("The seeds, which did not play each other: a, b"));

    std::map<std::string, int> meetings;
    for (const json& game : games_of("run")) {
        const std::string south = game["south"];
        const std::string north = game["north"];
        ++meetings[std::min(south, north) + std::max(south, north)];
    }
    CHECK(json(meetings) == json{{"ac", 4}, {"ad", 4}, {"ae", 4}, {"bc", 4}, {"bd", 4}, {"be", 4}});

    expect(0, {"tournament", "run/plan.toml", "--out", "again"});
    CHECK((play_of("again") == play_of("run")));
    CHECK(json_of({"tournament", "field.toml", "--seeds", "4"})["games"] == 8);
    CHECK(json_of({"tournament", "field.toml", "--format", "round-robin"})["games"] == 20);
}

TEST_CASE_METHOD(Arena, "seeds need a gauntlet and someone to play") {
    write("field.toml", gauntlet_of_five(GENERATE("0", "5")));
    CHECK_THAT(refusal_of({"tournament", "field.toml"}), contains("seeds") && contains("1 to 4"));
    CHECK_THAT(refusal_of({"tournament", "field.toml", "--format", "swiss", "--seeds", "2"}),
               contains("needs the format gauntlet"));
    write("in/entry.py", "");
    write("contest.toml", "submissions = 'in'\n" + gauntlet_of_five("2"));
    CHECK_THAT(refusal_of({"contest", "contest.toml"}), contains("not for a contest"));
}
