/// Runs as library calls, inside the test's own process.
#include <atomic>
#include <filesystem>
#include <future>

#include "arena/base/errors.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/run/resume.hpp"
#include "tests/arena/sandbox/sandboxed.hpp"
#include "tests/support/catch.hpp"

namespace sungka::arena {
namespace {

using test::eventually;

Plan match_of(std::int64_t pairs) {
    Plan plan{.pairs = pairs, .seed = "test"};
    for (const Settings& bot :
         bots_from_words({test::built("sungka-greedy"), test::built("sungka-random")})) {
        plan.entrants.push_back(read_entrant(bot, {.depth = 1}));
    }
    return plan;
}

class Counter final : public RunObserver {
public:
    void on_played(const Plan& /*plan*/, const PairRecord& /*pair*/) override {
        if (++played == 1 && at_first_pair) at_first_pair();
    }
    void on_counted(const Plan& /*plan*/, const PairRecord& pair) override {
        counted.push_back(pair.label.number);
    }

    std::function<void()> at_first_pair;
    std::atomic<int> played = 0;
    std::vector<std::int64_t> counted;
};

/// A run on a thread of its own, which is stopped at the latest when the object goes.
class Playing {
public:
    Playing(const Plan& plan, const std::string& folder, RunObserver& observer)
        : outcome_(std::async(std::launch::async, [=, &observer, stop = stop_.get_token()] {
              return play_run(plan, {.folder = folder, .concurrency = 1}, observer, stop);
          })) {}
    ~Playing() { stop(); }

    void stop() { stop_.request_stop(); }
    RunOutcome wait() { return outcome_.get(); }

private:
    std::stop_source stop_;
    std::future<RunOutcome> outcome_;
};

}  // namespace

TEST_CASE("two runs play at once in one process, and one finishes after the other is stopped") {
    const test::Arena arena;
    Counter endless_seen;
    Counter short_seen;
    std::atomic<bool> endless_ended = false;
    short_seen.at_first_pair = [&] { eventually([&] { return endless_ended.load(); }); };

    Plan plan = match_of(most_pairs);
    if (GENERATE(false, true)) {
        plan.sandbox.emplace();
        for (const std::string& name : test::missing_protections()) {
            plan.sandbox->accepted_missing.insert(enum_named<Protection>("a protection", name));
        }
    }
    Playing endless(plan, arena.path("endless"), endless_seen);
    REQUIRE(eventually([&] { return endless_seen.played > 0; }));
    plan.pairs = 200;
    Playing brief(plan, arena.path("brief"), short_seen);
    REQUIRE(eventually([&] { return short_seen.played > 0; }));
    endless.stop();
    const RunOutcome stopped = endless.wait();
    CHECK(short_seen.played == 1);
    endless_ended = true;
    const RunOutcome finished = brief.wait();

    CHECK_FALSE(stopped.finished);
    CHECK_FALSE(stopped.failure);
    CHECK(stopped.view.games() == arena.count_games("endless"));
    CHECK(finished.finished);
    CHECK(finished.view.games() == 400);
    for (const BotTotals& bot : finished.view.standings.tally.bots()) CHECK(bot.forfeits() == 0);

    arena.expect(0, {"match", "greedy", "random", "--depth", "1", "--pairs", "200", "--seed",
                     "test", "--out", "alone"});
    CHECK(arena.play_of("brief") == arena.play_of("alone"));
}

TEST_CASE("a run's folder is locked against other runs of the same process") {
    const test::Arena arena;
    Counter seen;
    Playing playing(match_of(most_pairs), arena.path("run"), seen);
    REQUIRE(eventually([&] { return seen.played > 0; }));

    std::filesystem::create_directory_symlink("run", arena.path("link"));
    RunObserver nobody;
    std::stop_source stopped;
    stopped.request_stop();
    CHECK_THROWS_WITH(resume_run(arena.path("link"), {}, {}, nobody, stopped.get_token()),
                      contains("another arena is playing"));
    CHECK_THAT(arena.refusal_of({"resume", "run"}), contains("another arena is playing"));

    playing.stop();
    const std::int64_t games = playing.wait().view.games();
    CHECK(resume_run(arena.path("link"), {}, {}, nobody, stopped.get_token()).view.games() ==
          games);
}

TEST_CASE("a resumed run's observer hears of each pair once, and in order") {
    const test::Scratch scratch;
    RunObserver nobody;
    play_run(match_of(3), {.folder = scratch.path("run")}, nobody, {});

    Counter seen;
    const RunOutcome outcome =
        resume_run(scratch.path("run"), {.pairs = 5}, {.concurrency = 2}, seen, {});
    CHECK(outcome.finished);
    CHECK(seen.played == 2);
    CHECK(seen.counted == std::vector<std::int64_t>{1, 2, 3, 4, 5});
}

TEST_CASE("a run that cannot begin throws and leaves nothing, and a later failure is its outcome") {
    const test::Scratch scratch;
    Counter seen;
    Plan broken = match_of(1);
    broken.entrants[1].program = {.command = {"/bin/false"}, .dir = "/"};
    CHECK_THROWS_AS(play_run(broken, {.folder = scratch.path("run")}, seen, {}), InputError);
    CHECK_FALSE(std::filesystem::exists(scratch.path("run")));

    seen.at_first_pair = [] { throw MachineError("the observer failed"); };
    const RunOutcome outcome = play_run(match_of(1000), {.folder = scratch.path("run")}, seen, {});
    CHECK_FALSE(outcome.finished);
    REQUIRE(outcome.failure);
    CHECK_THROWS_WITH(std::rethrow_exception(outcome.failure), "the observer failed");
    CHECK(outcome.view.games() == test::Arena().count_games(scratch.path("run")));
}

}  // namespace sungka::arena
