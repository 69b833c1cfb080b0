#include <chrono>
#include <csignal>
#include <filesystem>
#include <iterator>
#include <sstream>
#include <thread>
#include <utility>

#include <sungka/random.hpp>

#include "tests/support/arena.hpp"

using namespace sungka::test;
using namespace std::chrono_literals;

namespace {

Command match_of(int pairs, const std::string& out, const std::string& bot = "greedy") {
    return {"match",
            bot,
            "random",
            "--depth",
            "1",
            "--seed",
            "5",
            "--rules",
            "holes=5,shells=3",
            "--pairs",
            std::to_string(pairs),
            "--out",
            out};
}

std::vector<pid_t> ids_in(const std::string& path) {
    std::istringstream text(read_text(path));
    return {std::istream_iterator<pid_t>(text), {}};
}

/// The games in the last progress line of the form "12/400 games".
int games_counted(const std::string& errors) {
    const std::size_t slash = errors.rfind('/', errors.rfind(" games"));
    if (errors.rfind(" games") == std::string::npos || slash == std::string::npos) return 0;
    return std::atoi(errors.c_str() + errors.rfind('\n', slash) + 1);
}

Finished run_under_limit(const Arena& arena, const std::string& limit, const Command& arguments) {
    return Running(
               Command{"bash", "-c", "ulimit " + limit + "; exec \"$@\"", "-", built("sungka")} +
                   arguments,
               arena.path())
        .wait();
}

}  // namespace

TEST_CASE_METHOD(Arena, "a run killed at 50 random moments ends as an unbroken one") {
    using Clock = std::chrono::steady_clock;
    // Half of the moments fall in start-up and half in play, however fast the machine is.
    const auto began = Clock::now();
    expect(0, match_of(20, "short"));
    const std::chrono::duration<double> start_up = Clock::now() - began;
    auto play = start_up;

    sungka::Random random(1);
    int stored = 0;
    int kills_in_play = 0;
    int pairs = 30;
    for (int kill = 0; kill < 50 || kills_in_play < 5; ++kill) {
        REQUIRE(kill < 500);
        const bool exists = std::filesystem::exists(path("broken/results.sqlite"));
        // Each resume extends the run, so that there is always something to interrupt.
        pairs += 30;
        Running running =
            start(exists ? Command{"resume", "broken", "--pairs", std::to_string(pairs)}
                         : match_of(pairs, "broken"));
        const bool in_play = kill % 2 == 1;
        const auto has_begun = [&] {
            return running.errors_so_far().find("Playing") != std::string::npos;
        };
        if (in_play) REQUIRE(eventually(has_begun));
        std::this_thread::sleep_for((in_play ? play : start_up) * random.fraction());
        running.signal(SIGKILL);
        const Finished killed = running.wait();
        CAPTURE(kill, killed.errors);
        REQUIRE((killed.status == 128 + SIGKILL || killed.status == 0));

        const int before = std::exchange(stored, count_games("broken"));
        REQUIRE(stored >= std::max(before, games_counted(killed.errors)));
        kills_in_play += killed.status != 0 && stored > before;
        // Aim between the first commit and the end, which move with the machine's load.
        if (in_play && killed.status == 0) play /= 2;
        if (in_play && stored == before) play *= 1.5;
    }

    pairs += 70;
    const json resumed = json_of({"resume", "broken", "--pairs", std::to_string(pairs)});
    const json unbroken = json_of(match_of(pairs, "unbroken"));
    CHECK(resumed["pentanomial"] == unbroken["pentanomial"]);
    CHECK((play_of("broken") == play_of("unbroken")));
}

TEST_CASE_METHOD(Arena, "a power cut that tears the log costs only the last pairs") {
    Running running = start(match_of(1'000'000, "run"));
    REQUIRE(eventually([&] { return count_games("run") >= 100; }));
    running.signal(SIGKILL);
    running.wait();
    const std::string log = read_text(path("run/results.sqlite-wal"));
    write("run/results.sqlite-wal", log.substr(0, log.size() / 2) + std::string(5000, 'x'));
    std::filesystem::remove(path("run/results.sqlite-shm"));

    expect(0, {"verify", "run"});
    const int kept = count_games("run");
    Running resumed = start({"resume", "run"});
    CHECK(eventually([&] { return count_games("run") > kept; }));
}

TEST_CASE_METHOD(Arena, "Ctrl-C prints the standings and says how to resume") {
    Running running = start(match_of(10'000'000, "my run"));
    REQUIRE(eventually([&] { return count_games("my run") > 0; }));
    CHECK_THAT(refusal_of({"resume", "my run"}), contains("another arena"));
    CHECK_THAT(refusal_of(match_of(1, "my run")), contains("another arena"));
    running.signal(SIGINT);
    const Finished stopped = running.wait();
    CHECK(stopped.status == 130);
    CHECK_THAT(stopped.output, contains("greedy") && contains("±95%"));
    CHECK_THAT(stopped.errors,
               contains("Stopped after " + std::to_string(count_games("my run")) + " of "));
    CHECK_THAT(stopped.errors, contains(" games. To go on: sungka resume 'my run'"));
    CHECK_THAT(stopped.errors, !contains("forfeited"));
}

TEST_CASE_METHOD(Arena, "no bot and no child of one outlives the arena") {
    const int number = GENERATE(SIGINT, SIGTERM, SIGKILL);
    Running running = start(match_of(1, "run", mock_bot("hang-with-child pids=pids")));
    REQUIRE(eventually([&] { return ids_in(path("pids")).size() == 3; }));
    running.signal(number);
    CHECK(running.wait().status == 128 + number);
    for (const pid_t id : ids_in(path("pids")))
        CHECK(eventually([&] { return !process_lives(id); }));
    CHECK(games_of("run").empty());
}

TEST_CASE_METHOD(Arena, "a finished run is extended and never overwritten") {
    expect(0, match_of(3, "run"));
    CHECK_THAT(refusal_of(match_of(3, "run")), contains("already holds a run"));
    CHECK_THAT(refusal_of({"resume", "run", "--pairs", "2"}), contains("less than 3"));
    CHECK(json_of({"resume", "run"})["games"] == 6);
    CHECK(json_of({"resume", "run", "--pairs", "5"})["games"] == 10);
    expect(0, {"tournament", "run/plan.toml", "--out", "whole"});
    CHECK(play_of("run") == play_of("whole"));
}

TEST_CASE_METHOD(Arena, "a bot that changed before a resume is not played") {
    const std::string script = "#!/bin/sh\nexec '" + built("sungka-random") + "'\n";
    write_program("bot", script);
    write("weights/a.bin", "1");
    expect(0, {"match", "bot", "files=weights", "random", "--depth", "1", "--pairs", "1", "--out",
               "run"});

    write("bot", script + "# rebuilt\n");
    CHECK_THAT(refusal_of({"resume", "run", "--pairs", "2"}), contains("/bot has changed"));
    write("bot", script);
    write("weights/a.bin", "2");
    CHECK_THAT(refusal_of({"resume", "run"}), contains("/weights has changed"));
    write("weights/a.bin", "1");
    write("weights/__pycache__/litter.pyc", "");
    CHECK(json_of({"resume", "run"})["games"] == 4);
}

TEST_CASE_METHOD(Arena, "a bot that is rebuilt during a run stops it") {
    write("own/weights", "");
    Running match = start({"match", mock_bot(), "files=own", "restart=on", "random", "--depth", "1",
                           "--pairs", "1000000", "--concurrency", "1", "--out", "run"});
    REQUIRE(eventually([&] { return count_games("run") > 0; }));
    write("own/rebuilt", "");
    const Finished stopped = match.wait();
    CHECK(stopped.status == 2);
    CHECK_THAT(stopped.errors, contains("/own has changed"));
}

TEST_CASE_METHOD(Arena, "a full disk stops the run and spoils nothing") {
    const Finished stopped = run_under_limit(*this, "-f 300", match_of(5000, "run"));
    CAPTURE(stopped.errors);
    CHECK(stopped.status == 4);
    CHECK_THAT(stopped.errors, contains("disk") && contains("sungka resume run"));
    expect(0, {"verify", "run"});
    for (const json& game : games_of("run")) REQUIRE(game["termination"] == "normal");
}

TEST_CASE_METHOD(Arena, "too few descriptors are never a forfeit") {
    int failures = 0;
    for (int limit = 8; limit <= 44; limit += 2) {
        const std::string run = "run" + std::to_string(limit);
        const Finished finished = run_under_limit(*this, "-n " + std::to_string(limit),
                                                  match_of(4, run) + Command{"--concurrency", "2"});
        CAPTURE(limit, finished.errors);
        REQUIRE((finished.status == 0 || finished.status == 4));
        CHECK_THAT(finished.errors, !contains("forfeited"));
        if (finished.status == 4) CHECK_THAT(finished.errors, contains("ulimit -n"));
        failures += finished.status == 4;
    }
    CHECK(failures > 0);
}

TEST_CASE_METHOD(Arena, "verify finds a changed game and a newer format is refused") {
    expect(0, match_of(2, "run"));
    const auto run_sql = [&](const std::string& sql) {
        const std::string script =
            "import sqlite3, sys; sqlite3.connect('run/results.sqlite').executescript(sys.argv[1])";
        REQUIRE(Running({python(), "-c", script, sql}, path()).wait().status == 0);
    };
    run_sql("UPDATE games SET margin = margin + 2 WHERE id = 3");
    CHECK_THAT(expect(1, {"verify", "run"}).output, contains("game 3: the margin"));
    run_sql("DELETE FROM games WHERE id = 2");
    CHECK_THAT(expect(1, {"verify", "run"}).output, contains("game 2: it is missing"));
    run_sql("PRAGMA user_version = 99");
    CHECK_THAT(refusal_of({"export", "run"}), contains("format 99"));
    write("run/results.sqlite", "not a database, though long enough to be looked at");
    CHECK_THAT(refusal_of({"resume", "run"}), contains("results.sqlite"));
}
