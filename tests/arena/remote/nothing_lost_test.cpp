#include "tests/arena/remote/cluster.hpp"
#include "tests/arena/remote/stand_in.hpp"
#include "tests/support/suspension.hpp"

using namespace sungka::test;
namespace fs = std::filesystem;

namespace {

using Names = std::set<std::string>;

/// It hangs once, after some games, so that no run with it can end before it is killed.
std::string stalling_bot(const Arena& arena) {
    return mock_bot("hang after=40 once=" + arena.path("stalled"));
}

bool has_stalled(const Arena& arena) {
    return eventually([&] { return fs::exists(arena.path("stalled")); });
}

Command match_of(const std::string& bot, const std::string& out, int pairs = 30) {
    return {"match",
            bot,
            "random",
            "--depth",
            "1",
            "--seed",
            "3",
            "--move-timeout",
            "280",
            "--out",
            out,
            "--pairs",
            std::to_string(pairs),
            "--rules",
            "holes=4,shells=3"};
}

}  // namespace

TEST_CASE_METHOD(Cluster, "a killed worker and a restarted server change no game") {
    write("league.toml",
          "rules = 'holes=4,shells=3'\npairs = 40\ndepth = 3\nseed = 7\nmove-timeout = 280\n"
          "[[bot]]\ncommand = 'minimax'\n[[bot]]\ncommand = 'random'\n"
          "[[bot]]\ncommand = " +
              json(stalling_bot(*this)).dump() + '\n');
    Running arena = start(via_nats({"tournament", "league.toml", "--out", "remote"}));
    Running doomed = start_worker("doomed");
    REQUIRE(has_stalled(*this));
    REQUIRE(eventually([&] { return count_games("remote") > 0; }));
    const int by_doomed = count_games("remote");
    const Running survivor = start_worker("survivor");
    REQUIRE(eventually([&] { return count_games("remote") > by_doomed + 20; }));

    server.kill();
    REQUIRE(has_said(arena, "the NATS server is gone"));
    doomed.signal(SIGKILL);
    server.start();

    CHECK_THAT(require_success(arena).errors, contains("Worker \"survivor\" joined"));
    expect(0, {"tournament", "league.toml", "--out", "local"});
    CHECK(count_games("remote") == 240);
    CHECK(workers_of_same_games("remote", "local") == Names{"doomed", "survivor"});
    CHECK(server.count_streams() == 0);
}

TEST_CASE_METHOD(Cluster, "a killed arena resumes, and clears away its old queue") {
    const Running worker = start_worker("one");
    {
        const Running killed = start(via_nats(match_of(stalling_bot(*this), "remote")));
        REQUIRE(has_stalled(*this));
    }
    CHECK(server.count_streams() == 2);
    // The worker's one slot is still in the stalled game, until the old run is called off.
    expect(0, via_nats({"resume", "remote"}));
    expect(0, match_of(stalling_bot(*this), "local"));
    CHECK(workers_of_same_games("remote", "local") == Names{"one"});
    CHECK(server.count_streams() == 0);
}

TEST_CASE_METHOD(Cluster, "a stopped worker hands its pair back, and nobody forfeits") {
    Running arena = start(via_nats(match_of(stalling_bot(*this), "remote")));
    Running stopped = start_worker("stopped");
    REQUIRE(has_stalled(*this));
    stopped.signal(SIGTERM);
    CHECK(stopped.wait().status == 128 + SIGTERM);
    CHECK(has_said(arena, "Worker \"stopped\" left"));

    const Running next = start_worker("next");
    require_success(arena);
    expect(0, match_of(stalling_bot(*this), "local"));
    CHECK(workers_of_same_games("remote", "local").contains("next"));
}

TEST_CASE_METHOD(Cluster, "a suspended worker forfeits nothing") {
    const Running worker = start_worker("one");
    Running arena = start(via_nats({"match", mock_bot("await-resume seconds=2"), "greedy",
                                    "--pairs", "1", "--movetime", "5000", "--rules",
                                    "holes=3,shells=2", "--openings", "start", "--out", "run"}));
    REQUIRE(suspend_at_waiting_bot(worker, std::chrono::seconds(6)));
    require_success(arena);
    CHECK(games_of("run").at(0)["termination"] == "normal");
}

TEST_CASE_METHOD(Cluster, "a server that has lost its store is given the work again") {
    Running arena = start(via_nats(match_of("greedy", "remote")));
    REQUIRE(has_said(arena, "there are no workers, so the run waits"));
    server.kill();
    server.lose_store();
    server.start();

    const Running worker = start_worker("one");
    CHECK_THAT(require_success(arena).errors, contains("has lost some of our pairs"));
    expect(0, match_of("greedy", "local"));
    CHECK(workers_of_same_games("remote", "local") == Names{"one"});
}

TEST_CASE_METHOD(Cluster, "Ctrl-C stops an arena whose server is gone") {
    Running arena = start(via_nats(match_of("greedy", "remote")));
    REQUIRE(has_said(arena, "Playing on the workers"));
    server.kill();
    REQUIRE(has_said(arena, "the NATS server is gone"));
    arena.signal(SIGINT);
    CHECK(arena.wait().status == 128 + SIGINT);
    expect(0, {"resume", "remote"});
    CHECK(count_games("remote") == 60);
}

TEST_CASE_METHOD(Cluster, "false results are played again, and repeated ones count once") {
    using namespace sungka::arena;
    Running arena = start(via_nats(match_of("greedy", "remote", 6)));
    std::set<std::int64_t> seen;
    std::map<std::int64_t, int> true_margins;
    const auto answer = [&](const PairJob& pair_job) -> std::vector<std::string> {
        PairRecord pair = invent_pair(pair_job);
        GameRecord& game = pair.games[0];
        const std::int64_t number = pair_job.label.number;
        true_margins[number] = game.margin.value();
        // Just once, since the last of these ends the run, and its queue with it.
        if (!seen.insert(number).second) return {encode_pair(pair)};

        PairJob other = pair_job;
        std::swap(other.entrants[0], other.entrants[1]);
        if (number == 1) game.margin = *game.margin + 2;
        if (number == 2) game.plies.pop_back();
        if (number == 3) pair = invent_pair(other);
        if (number == 4) return {"not a result", encode_pair(pair)};
        if (number <= 3) return {encode_pair(pair)};
        return {encode_pair(pair), encode_pair(pair)};
    };
    StandIn worker(server.url());
    for (int served = 0; served < 9 && process_lives(arena.id());) served += worker.serve(answer);

    const std::string errors = require_success(arena).errors;
    CHECK_THAT(errors, contains("false pair 1: game 1: the margin"));
    CHECK_THAT(errors, contains("false pair 2: game 3: the moves lead to"));
    CHECK_THAT(errors, contains("false pair 3: it has other bots"));
    CHECK_THAT(errors, contains("a worker's result cannot be read"));
    const std::vector<json> games = games_of("remote");
    REQUIRE(games.size() == 12);
    for (const auto& [number, margin] : true_margins) {
        CHECK(games[2 * number - 2]["margin"] == margin);
        CHECK(games[2 * number - 2]["south"] == "greedy");
    }
}

TEST_CASE_METHOD(Cluster, "one worker serves two runs, and an SPRT ends as it does at home") {
    const Command test{"sprt",   "minimax", "depth=3", "greedy",           "--elo1", "30",
                       "--seed", "2",       "--rules", "holes=5,shells=3", "--out"};
    const Running worker = start_worker("one");
    const Running endless =
        start(via_nats(match_of(mock_bot("late seconds=0.002"), "endless", 1000000)));
    REQUIRE(eventually([&] { return count_games("endless") > 0; }));
    CHECK(json_of(via_nats(test + Command{"remote"}))["llr"] ==
          json_of(test + Command{"local"})["llr"]);
    CHECK(workers_of_same_games("remote", "local") == Names{"one"});
    CHECK(process_lives(endless.id()));
}
