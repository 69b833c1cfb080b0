#include <csignal>
#include <filesystem>
#include <map>
#include <numeric>

#include "tests/support/python_bot.hpp"

namespace sungka::test {
namespace {

const char* const small_rules = "jaques,holes=3,shells=4";

class Analyst : public Arena {
public:
    void play(const std::string& rules = small_rules, int pairs = 3, const std::string& out = "run",
              const std::string& seed = "1") const {
        expect(0, {"match", "minimax", "depth=4", "random", "--depth", "1", "--rules", rules,
                   "--pairs", std::to_string(pairs), "--openings", "start", "--seed", seed, "--out",
                   out});
    }

    json analyze(const Command& flags = {}) const {
        return json_of(Command{"analyze", "run"} + flags);
    }

    /// What the command says of its work.
    std::string log_of(const Command& flags = {}) const {
        return expect(0, Command{"analyze", "run"} + flags).errors;
    }
};

}  // namespace

TEST_CASE_METHOD(Analyst, "The proved losses of a game add up to its result") {
    const std::string rules =
        GENERATE("jaques-fixed,holes=3,shells=4", "traditional,holes=4,shells=3,opening=alternate",
                 "arcadia-round,holes=4,shells=4");
    play(rules);
    const std::string results = read_text(path("run/results.sqlite"));
    const json analysis = analyze();
    CHECK(read_text(path("run/results.sqlite")) == results);

    auto move = analysis["moves"].begin();
    std::map<std::string, std::vector<double>> losses;
    for (const json& game : games_of("run")) {
        const auto for_south = [&](const json& judged, const char* field) {
            return judged[field].get<double>() * (judged["bot"] == game["south"] ? 1 : -1);
        };
        double margin = for_south(*move, "value");
        int number = 0;
        for (const json& ply : game["plies"]) {
            const json& judged = *move++;
            CHECK(json{judged["game"], judged["ply"], judged["fen"], judged["move"]} ==
                  json{game["id"], ++number, ply["fen"], ply["move"]});
            CHECK(judged["exact"] == true);
            margin -= for_south(judged, "loss");
            losses[judged["bot"]].push_back(judged["loss"]);
        }
        CHECK(margin == game["margin"]);
    }
    for (const json& bot : analysis["bots"]) {
        const std::vector<double>& own = losses[bot["name"]];
        CHECK(bot["moves"] == own.size());
        CHECK(bot["mean_loss"].get<double>() ==
              Approx(std::accumulate(own.begin(), own.end(), 0.0) / own.size()));
        if (!bot["worst"].empty()) CHECK(bot["worst"][0]["loss"] == std::ranges::max(own));
    }
}

TEST_CASE_METHOD(Analyst, "An opening choice costs the same whatever the opponent chose") {
    expect(0, {"match", "random", "random", "--depth", "1", "--rules", "jaques,holes=3,shells=5",
               "--pairs", "15", "--openings", "start", "--seed", "1", "--out", "run"});
    std::map<int, std::set<double>> losses;
    const json analysis = analyze();
    for (const json& move : analysis["moves"]) {
        if (move["ply"] == 1) losses[move["move"]].insert(move["loss"].get<double>());
    }
    // South's best is to mix holes 1 and 2.
    CHECK(losses[1] == std::set{0.0});
    CHECK(losses[2] == std::set{0.0});
    REQUIRE(losses[3].size() == 1);
    CHECK(*losses[3].begin() > 0);
}

TEST_CASE_METHOD(Analyst, "Any bot can judge, and a deep one agrees with the proofs") {
    play(GENERATE("jaques,holes=3,shells=2,series=surplus,rounds=2",
                  "arcadia,holes=3,shells=2,rounds=3"),
         1);
    const json proofs = analyze()["moves"];
    const json by_bot = analyze({"--judge", "minimax", "depth=40"});
    CHECK(by_bot["judge"] == "minimax at depth=40");
    REQUIRE(by_bot["moves"].size() == proofs.size());
    for (std::size_t index = 0; index < proofs.size(); ++index) {
        const json& move = by_bot["moves"][index];
        CHECK(move["exact"] == false);
        CHECK(move["value"] == proofs[index]["value"]);
        CHECK(move["loss"] == proofs[index]["loss"]);
    }
}

TEST_CASE_METHOD(Analyst, "A judge with no scores plays on, and an edited one judges afresh") {
    play(small_rules, 1);
    write("judge.py",
          PythonBot{.head = "import brain", .think = "move = legal[brain.PICK]"}.text());
    write("brain.py", "PICK = 0\n");
    const Command judge{"--judge", python_command("judge.py")};
    const json first = analyze(judge);
    CHECK(first["bots"][1]["mean_loss"] > 0);
    CHECK_THAT(log_of(judge), !contains("Judging"));
    write("brain.py", "PICK = -1\n");
    CHECK(analyze(judge)["moves"] != first["moves"]);
}

TEST_CASE_METHOD(Analyst, "Verdicts are kept, and only for the same moves and the same judge") {
    play();
    const json part = analyze({"--game", "2", "--bot", "random"});
    CHECK(part["bots"].size() == 1);
    for (const json& move : part["moves"])
        CHECK(json{move["game"], move["bot"]} == json{2, "random"});
    CHECK_THAT(log_of({"--game", "2"}), contains("Judging 1 game"));
    CHECK_THAT(log_of(), contains("Judging 5 games"));
    CHECK_THAT(log_of(), !contains("Judging"));
    CHECK_THAT(log_of({"--again"}), contains("Judging 6 games"));
    CHECK(analyze({"--proof-nodes", "0"})["moves"][0]["exact"] == false);

    // Other games under the same ids, as after an appeal.
    play(small_rules, 3, "other", "2");
    const json others = json_of({"analyze", "other"});
    std::filesystem::copy_file(path("other/results.sqlite"), path("run/results.sqlite"),
                               std::filesystem::copy_options::overwrite_existing);
    for (const char* log : {"run/results.sqlite-wal", "run/results.sqlite-shm"})
        std::filesystem::remove(path(log));
    const json now = analyze();
    REQUIRE(now["moves"].size() == others["moves"].size());
    for (std::size_t index = 0; index < now["moves"].size(); ++index)
        CHECK(now["moves"][index]["loss"] == others["moves"][index]["loss"]);
}

TEST_CASE_METHOD(Analyst, "A stopped analysis carries on, to the same verdicts") {
    play(small_rules, 2);
    // The judge hangs once it has been asked as often as a variable says.
    const PythonBot judge{
        .head = "import time",
        .think =
            "print('info score cp', move); moves == int(os.environ.get('HANG', 0)) and "
            "(open('hung', 'w'), time.sleep(50))"};
    write("judge.py", judge.text());
    const Command flags{"--judge", python_command("judge.py"), "--concurrency"};
    const json whole = analyze(flags + Command{"2"});
    std::filesystem::remove(path("run/analysis.sqlite"));
    analyze(flags + Command{"1", "--game", "1"});

    Running stopped(Command{"env", "HANG=3", built("sungka"), "analyze", "run", "--json"} + flags +
                        Command{"1"},
                    path());
    REQUIRE(eventually([&] { return std::filesystem::exists(path("hung")); }));
    stopped.signal(SIGINT);
    const Finished finished = stopped.wait();
    CHECK(finished.status == 130);
    CHECK_THAT(finished.errors, contains("Stopped with 1 game judged"));
    CHECK(parse_json(finished.output)["finished"] == false);
    CHECK_THAT(log_of(flags + Command{"1"}), contains("Judging 3 games"));
    CHECK(analyze(flags + Command{"1"}) == whole);
}

TEST_CASE_METHOD(Analyst, "The summary fits a screen, and marks what is only estimated") {
    play("jaques", 1);
    const std::string text =
        expect(0, {"analyze", "run", "--nodes", "50", "--proof-nodes", "2000"}).output;
    CHECK(std::ranges::count(text, '\n') <= 40);
    CHECK_THAT(text, contains("sigay at nodes=50") && contains("random gave up ") &&
                         contains("; loss ~") && contains("Where it threw games away (2 lost") &&
                         contains("furthest from the judge's") &&
                         contains("sungka rerun run --game "));
}

TEST_CASE_METHOD(Analyst, "A forfeit is where its game was lost") {
    expect(0, {"match", mock_bot("illegal after=2"), "name=bad", "greedy", "--depth", "1",
               "--rules", small_rules, "--pairs", "1", "--seed", "1", "--out", "run"});
    const json lost = analyze()["bots"][0]["lost"][0];
    const json game = games_of("run")[0];
    CHECK(lost["cause"] == "forfeit");
    CHECK(lost["fen"] == game["final"]);
    CHECK(lost["ply"] == game["moves"].size() + 1);
}

TEST_CASE_METHOD(Analyst, "Bad requests and a damaged file are refused with the cause") {
    play(small_rules, 1);
    const auto refusal = [&](const Command& flags) {
        return refusal_of(Command{"analyze", "run"} + flags);
    };
    CHECK_THAT(refusal({"--game", "3"}), contains("has no game 3"));
    CHECK_THAT(refusal({"--bot", "minimx"}), contains("did you mean \"minimax\""));
    CHECK_THAT(refusal({"--judge", "minimax", "greedy"}), contains("not a setting"));
    CHECK_THAT(refusal({"--judge", "minimax", "tc=1"}), contains("no game clock"));
    CHECK_THAT(refusal({"--judge", "minimax", "--suite", "s"}), contains("only the judge sigay"));
    CHECK_THAT(expect(2, {"analyze", "run", "--judge", mock_bot("crash")}).errors,
               contains("out of cheese"));

    write("run/analysis.sqlite", std::string(5000, 'x'));
    CHECK_THAT(refusal({}), contains("analysis.sqlite") && contains("Remove that file"));
    CHECK_THAT(expect(0, {"report", "run"}).errors, contains("the replays lack their analysis"));
}

}  // namespace sungka::test
