#include <filesystem>

#include "tests/support/arena.hpp"
#include "tests/support/paths.hpp"

using namespace sungka::test;

namespace {

/// A repository of a Python bot, whose build copies source.py to bot.
class BotRepository : public Arena {
public:
    BotRepository() { git({"init", "-q"}); }

    void git(const Command& arguments) const {
        const Command git{"git", "-c", "user.name=test", "-c", "user.email=test@localhost"};
        const Finished finished = Running(git + arguments, path()).wait();
        CAPTURE(arguments, finished.errors);
        REQUIRE(finished.status == 0);
    }

    void write_bot(int liking_for_extra_turns) const {
        std::string source = read_text(source_path("configs/examples/tunable_bot.py"));
        const std::string weight = "\"ExtraTurn\": ";
        source.replace(source.find(weight) + weight.size(), 1,
                       std::to_string(liking_for_extra_turns));
        write_program("source.py", "#!" + python() + '\n' + source);
    }

    void commit_bot(int liking_for_extra_turns) const {
        write_bot(liking_for_extra_turns);
        git({"add", "source.py"});
        git({"commit", "-q", "-m", "Change the bot"});
    }

    /// `start` is the environment, and `words` come before the flags.
    Finished recipe(int status, const Command& start,
                    const Command& words = {"echo building; cp source.py bot", "./bot"}) const {
        const Command command = Command{"env", "SUNGKA=" + built("sungka")} + start +
                                Command{source_path("configs/ci/sprt-against-parent.sh")} + words +
                                Command{"--elo1", "50", "--depth", "1", "--seed", "1", "--json"};
        Finished finished = Running(command, path()).wait();
        CAPTURE(command, finished.output, finished.errors);
        REQUIRE(finished.status == status);
        return finished;
    }
};

}  // namespace

TEST_CASE_METHOD(BotRepository, "the CI recipe passes a stronger revision and fails a weaker") {
    commit_bot(0);
    commit_bot(100);
    write_bot(-100);  // what is not committed is not tested
    const json passed = parse_json(recipe(0, {}).output);
    CHECK(passed["verdict"] == "H1");
    CHECK(passed["standings"][0]["name"].get<std::string>().starts_with("new-"));
    CHECK(count_games(passed["dir"]) == passed["games"]);

    commit_bot(-100);
    CHECK(parse_json(recipe(1, {"WORK=with space"}).output)["verdict"] == "H0");
    CHECK_THAT(recipe(2, {"WORK=with space"}).errors, contains("is in use"));
    recipe(0, {"WORK=reversed", "NEW=HEAD~1", "OLD=HEAD"});

    // With the setting, both play alike.
    const Command alike{"true", python() + " source.py", "option.ExtraTurn=5", "--pairs", "3"};
    CHECK(parse_json(recipe(3, {"WORK=alike"}, alike).output)["pentanomial"][2] == 3);
}

TEST_CASE("the workflow template uses nothing that a fork's pull request lacks") {
    const std::string workflow = read_text(source_path("configs/ci/github-workflow.yml"));
    CHECK_THAT(workflow, contains("  pull_request:") && contains("contents: read"));
    CHECK_THAT(workflow, !contains("vars.") && !contains("secrets."));
}

TEST_CASE_METHOD(BotRepository, "the CI recipe gives no verdict on what it could not build") {
    commit_bot(0);
    CHECK_THAT(recipe(2, {}).errors, contains("git fetch --deepen 1"));
    commit_bot(100);
    CHECK_THAT(recipe(2, {"NEW=nowhere"}).errors, contains("no revision nowhere"));
    CHECK_THAT(recipe(2, {"WORK=a"}, {"false; true", "./bot"}).errors, contains("does not build"));

    std::filesystem::copy(path("source.py"), path("bot"));
    CHECK_THAT(recipe(2, {"WORK=b"}, {"true", "./bot"}).errors, contains("made no ./bot"));
}
