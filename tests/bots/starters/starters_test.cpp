#include <filesystem>
#include <set>

#include "tests/arena/sandbox/sandboxed.hpp"
#include "tests/bots/starters/starter.hpp"

using namespace sungka::test;

TEST_CASE("each starter beats random, and all four search alike") {
    std::set<std::string> games;
    for (const std::string language : {"cpp", "python", "java", "javascript"}) {
        CAPTURE(language);
        const Starter starter(language);
        const json results =
            starter.json_of({"match", starter.command, "name=starter", "random", "--depth", "3",
                             "--pairs", "10", "--openings", "start", "--seed", "1", "--concurrency",
                             "1", "--ready-timeout", "120", "--out", "run"});
        CHECK(standing(results, "starter")["wins"] >= 18);
        CHECK(standing(results, "starter")["forfeits"] == 0);
        games.insert(json(starter.play_of("run")).dump());
    }
    CHECK(games.size() == 1);
}

TEST_CASE_METHOD(Arena, "each starter is a valid submission, under the default limits") {
    SKIP_WITHOUT_PROTECTION("files");
    for (const std::string language : {"cpp", "python", "java", "javascript"}) {
        expect(0, {"new", language, language});
        for (const char* rules : {"jaques", "arcadia"}) {
            CAPTURE(language, rules);
            const json report = json_of({"check", language, "--rules", rules, "--build-cache",
                                         "cache", "--ready-timeout", "120"});
            CHECK(report["language"] == language);
            for (const json& check : report["checks"]) {
                // Lateness is the one warning that a busy machine can cause.
                const std::string problem = check["problem"];
                if (!problem.starts_with("it took") && problem != "it is slow to exit") {
                    CHECK(problem.empty());
                }
            }
        }
    }
}

TEST_CASE("a match in a starter's folder does not change the submission") {
    SKIP_WITHOUT_PROTECTION("files");
    const Starter starter("python");
    const Command check{"check", ".", "--build-cache", ".cache", "--ready-timeout", "120"};
    const json before = starter.json_of(check)["hash"];
    starter.expect(0, {"match", starter.command, "random", "--pairs", "1", "--depth", "1"});
    REQUIRE(std::filesystem::exists(starter.path("runs")));
    CHECK(starter.json_of(check)["hash"] == before);
}

TEST_CASE_METHOD(Arena, "new writes into a folder, and overwrites nothing") {
    write("my bot/notes.txt", "mine");
    CHECK_THAT(expect(0, {"new", "Python", "my bot"}).output, contains("sungka check 'my bot/'"));
    CHECK(read_text(path("my bot/notes.txt")) == "mine");
    CHECK(read_text(path("my bot/bot.py")) ==
          read_text(source_path("bots/starters/python/bot.py")));

    write("used/sungka.toml", "mine");
    CHECK_THAT(refusal_of({"new", "cpp", "used"}), contains("used/sungka.toml exists already"));
    CHECK(read_text(path("used/sungka.toml")) == "mine");
    CHECK_FALSE(std::filesystem::exists(path("used/bot.cpp")));

    CHECK_THAT(refusal_of({"new", "cobol", "a"}), contains("cpp, python, java or javascript"));
    CHECK_THAT(refusal_of({"new", "python"}), contains("a language and a folder"));
    CHECK_THAT(refusal_of({"new", "python", "used/sungka.toml"}), contains("cannot make"));
}
