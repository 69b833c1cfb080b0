#include <sched.h>

#include <sstream>

#include "tests/support/arena.hpp"

using namespace sungka::test;

namespace {

/// One pair against `random`, in which the mock misbehaves once, in the first game.
struct UnrulyMatch : Arena {
    json first_game(const std::string& fault, const Command& flags) {
        errors = expect(0, Command{"match", mock_bot(fault + " once=struck"), "random", "--pairs",
                                   "1", "--out", "run"} +
                               flags)
                     .errors;
        const auto games = games_of("run");
        REQUIRE(games.size() == 2);
        CHECK(games[1]["termination"] == "normal");
        expect(0, {"verify", "run"});
        return games[0];
    }

    std::string errors;
};

/// No deadline that could fall due, so that only the fault itself can end the game.
Command patient() {
    return {"--depth", "1", "--move-timeout", "250"};
}

/// Long enough for the honest moves on a loaded machine.
Command timed() {
    return {"--movetime", "1", "--grace", "2000"};
}

}  // namespace

TEST_CASE_METHOD(UnrulyMatch, "a fault loses that game at once and for its own reason") {
    const auto [fault, cause, detail] = GENERATE(table<std::string, std::string, std::string>({
        {"illegal", "illegal", "played \"99\""},
        {"crash after=3", "crash", "exited with status 3"},
        {"crash on=uginewgame", "crash", "exited with status 3"},
        {"segfault", "crash", "signal 11"},
        {"close-output", "crash", "closed its output"},
        {"crash-leaving-child", "crash", "exited with status 3"},
        {"flood-bytes", "limit", "64 KiB"},
    }));
    CAPTURE(fault);
    const json game = first_game(fault, patient());
    CHECK(game["termination"] == cause);
    CHECK(game["winner"] == "north");
    CHECK(game["margin"] == -98);
    CHECK_THAT(game["forfeits"][0]["detail"].get<std::string>(), contains(detail));
    CHECK_THAT(errors, contains(detail));
    if (fault.starts_with("crash")) CHECK(game["forfeits"][0]["stderr"] == "out of cheese\n");
}

TEST_CASE_METHOD(UnrulyMatch, "no output holds off the deadline") {
    const std::string fault =
        GENERATE("chatter", "flood-lines", "flood-errors", "half-line", "late seconds=30");
    CAPTURE(fault);
    const json game = first_game(fault, timed());
    CHECK(game["termination"] == "time");
    CHECK(game["forfeits"].dump().size() < 8000);
}

TEST_CASE_METHOD(UnrulyMatch, "a hang under a depth limit ends at the move timeout") {
    CHECK(first_game("hang", {"--depth", "1", "--move-timeout", "2"})["termination"] == "time");
}

TEST_CASE_METHOD(UnrulyMatch, "noise that is no fault loses nothing") {
    const std::string fault = GENERATE("twice", "trailing-half", "loud");
    CAPTURE(fault);
    CHECK(first_game(fault, patient())["termination"] == "normal");
    if (fault != "loud") CHECK_THAT(errors, contains("spare bestmove"));
}

TEST_CASE_METHOD(UnrulyMatch, "bytes that are not text stay out of records and the terminal") {
    const json game = first_game("garbage", patient());
    CHECK(game["forfeits"][0]["text"] == "bestmove \ufffd\x1b[2J\"");
    CHECK(errors.find_first_of("\x1b\xff") == std::string::npos);
    CHECK(expect(0, {"show", "run"}).output.find_first_of("\x1b\xff") == std::string::npos);
}

TEST_CASE_METHOD(UnrulyMatch, "a forfeit kills the bot's children") {
    first_game("crash-leaving-child pids=pids", patient());
    std::istringstream ids(read_text(path("pids")));
    int count = 0;
    for (pid_t id = 0; ids >> id; ++count) CHECK(eventually([&] { return !process_lives(id); }));
    CHECK(count == 4);  // the trial, the crash, its child and the fresh start
}

TEST_CASE_METHOD(UnrulyMatch, "the CPU clock counts a bot's children and not its sleep") {
    const auto [fault, ending] = GENERATE(table<std::string, std::string>({
        {"late seconds=1.5", "normal"},
        {"spin seconds=30", "time"},
        {"spin-in-child seconds=30", "time"},
    }));
    CAPTURE(fault);
    CHECK(first_game(fault, {"--movetime", "400", "--clock", "cpu"})["termination"] == ending);
}

TEST_CASE_METHOD(Arena, "when neither bot can be made ready the pair is left out") {
    const std::string bot = mock_bot("crash on=uginewgame");
    const json results = json_of({"match", bot, bot, "--pairs", "1", "--out", "run"});
    CHECK(results["pentanomial"] == json{0, 0, 0, 0, 0});
    CHECK(standing(results, "mock_bot")["forfeits"] == 2);
    CHECK(games_of("run")[0]["winner"] == "none");
    CHECK(games_of("run")[0]["margin"].is_null());
}

TEST_CASE_METHOD(Arena, "more games than cores draws a warning and no loss on time") {
    const Finished finished =
        Running({"taskset", "--cpu-list", std::to_string(sched_getcpu()), built("sungka"), "match",
                 "random", "greedy", "--pairs", "16", "--tc", "20", "--concurrency", "8", "--json"},
                path())
            .wait();
    CHECK_THAT(finished.errors, contains("needs 8 cores, and we may use 1"));
    const json results = parse_json(finished.output);
    for (const json& row : results["standings"]) CHECK(row["forfeits"] == 0);
}

TEST_CASE_METHOD(Arena, "affinity keeps a bot on one core") {
    write_program("pinned", "#!/bin/sh\nnproc >> cores\nexec '" + built("sungka-random") + "'\n");
    expect(0, {"match", "pinned", "random", "--pairs", "1", "--depth", "1", "--affinity"});
    CHECK(read_text(path("cores")).ends_with("\n1\n"));
}

TEST_CASE_METHOD(Arena, "a large field keeps two bots alive for each game") {
    // Each start counts the earlier ones that still run.
    write_program("counted",
                  "#!/bin/sh\nalive=0\nfor id in $(cat ids); do [ -d /proc/$id ] && "
                  "alive=$((alive+1)); done\n"
                  "echo $alive >> others\necho $$ >> ids\nexec '" +
                      built("sungka-random") + "'\n");
    std::string field = "pairs = 1\ndepth = 1\nconcurrency = 1\nrules = 'holes=3,shells=2'\n";
    for (int bot = 0; bot < 12; ++bot) field += "[[bot]]\ncommand = 'counted'\n";
    CHECK(json_of({"tournament", write("field.toml", field)})["games"] == 12 * 11);
    std::istringstream counts(read_text(path("others")));
    int most = 0;
    for (int others = 0; counts >> others;) most = std::max(most, others);
    CHECK(most == 1);
}
