#include <cmath>
#include <csignal>
#include <filesystem>
#include <numeric>

#include "tests/support/arena.hpp"
#include "tests/support/paths.hpp"

using namespace sungka::test;

namespace {

using Counts = std::array<int, 5>;

Command sprt_of(const Command& bots, const Command& flags = {}) {
    return Command{"sprt"} + bots + Command{"--depth", "1", "--seed", "sprt"} + flags;
}

Command stronger_and_weaker() {
    return {"minimax", "depth=3", "minimax", "depth=2"};
}

/// It always plays its last hole, and the mock bot its first.
std::string tiny_bot() {
    return python() + " '" + source_path("configs/examples/tiny_bot.py") + "'";
}

std::string listed(const json& counts) {
    const std::string text = counts.dump();
    return text.substr(1, text.size() - 2);
}

int pairs_counted(const json& results) {
    const Counts counts = results["pentanomial"];
    return std::reduce(counts.begin(), counts.end());
}

std::string pairs_plus(const json& results, int more) {
    return std::to_string(results["games"].get<int>() / 2 + more);
}

/// JSON would show NaN and infinity as null.
void check_finite(const json& results) {
    for (const char* figure : {"llr", "elo", "elo95", "los", "nelo"}) {
        CAPTURE(figure);
        CHECK(results.at(figure).is_number());
    }
}

}  // namespace

TEST_CASE_METHOD(Arena, "an SPRT passes a stronger bot and fails a weaker, in each model") {
    const Command test =
        Command{"--elo0", "-5",     "--elo1", "20",      "--alpha",
                "0.01",   "--beta", "0.1",    "--model", GENERATE("normalized", "logistic")};
    const Command flags = test + Command{"--score", GENERATE("game", "pair")};
    const json passed = json_of(sprt_of(stronger_and_weaker(), flags), 0);
    CHECK(passed["verdict"] == "H1");
    CHECK(passed["stop"] == "verdict");
    CHECK(passed["llr"] > std::log(0.9 / 0.01));
    CHECK(passed["scoring"] == flags.back());
    CHECK(2 * pairs_counted(passed) == passed["games"]);
    CHECK(json_of(Command{"sprt", "--counts", listed(passed["pentanomial"])} + test)["llr"] ==
          passed["llr"]);

    const json failed = json_of(sprt_of({"random", "greedy"}, flags), 1);
    CHECK(failed["verdict"] == "H0");
    CHECK(failed["llr"] < std::log(0.1 / 0.99));
    CHECK(failed["elo"] < 0);
}

TEST_CASE_METHOD(Arena, "an SPRT ends at its first pair past a bound, and a cap can be raised") {
    const Command command = sprt_of(stronger_and_weaker(), {"--elo1", "30"});
    const json whole = json_of(command + Command{"--out", "whole"});
    const json capped =
        json_of(command + Command{"--out", "capped", "--pairs", pairs_plus(whole, -1)}, 3);
    CHECK(capped["verdict"] == "continue");
    CHECK(capped["stop"] == "cap");
    CHECK_THAT(expect(3, {"resume", "capped"}).errors, contains("sungka resume capped --pairs "));

    const json raised = json_of({"resume", "capped", "--pairs", "100000"});
    CHECK(raised["llr"] == whole["llr"]);
    CHECK((play_of("capped") == play_of("whole")));
    CHECK(json_of({"tournament", "whole/plan.toml"})["llr"] == whole["llr"]);
}

TEST_CASE_METHOD(Arena, "an SPRT takes pairs in schedule order while a slow one is in play") {
    const auto results_of = [&](const std::string& bot, const std::string& slots) {
        return json_of(sprt_of({bot, "greedy"},
                               {"--elo1", "100", "--concurrency", slots, "--out", "run" + slots}),
                       1);
    };
    const json in_turn = results_of(mock_bot(), "1");
    const json overtaken = results_of(mock_bot("late once=struck seconds=2"), "3");
    CHECK(overtaken["pentanomial"] == in_turn["pentanomial"]);
    CHECK((play_of("run3") == play_of("run1")));
}

TEST_CASE_METHOD(Arena, "an SPRT shows its LLR as it plays, and has no cap of its own") {
    const Command endless = sprt_of({"random", "random"}, {"--elo1", "0.01"});
    CHECK(json_of(endless + Command{"--dry-run"})["games"].is_null());
    Running running = start(endless + Command{"--json"});
    REQUIRE(eventually([&] {
        const std::string errors = running.errors_so_far();
        return errors.find("LLR") != errors.rfind("LLR");
    }));
    running.signal(SIGTERM);
    const Finished stopped = running.wait();
    CHECK(stopped.status == 128 + SIGTERM);
    CHECK_THAT(stopped.errors, contains("(-2.94, +2.94)"));
    const json results = parse_json(stopped.output);
    CHECK(results["verdict"] == "continue");
    CHECK(results["stop"].is_null());
}

TEST_CASE_METHOD(Arena, "an SPRT that is killed resumes to the verdict of an unbroken one") {
    const Command flags{"--elo1", "50", "--out"};
    const json whole = json_of(sprt_of({mock_bot(), "greedy"}, flags + Command{"whole"}), 1);

    // One slot hangs, so the other leaves pairs beyond a gap.
    Running broken = start(sprt_of({mock_bot("hang once=struck"), "greedy"},
                                   flags + Command{"broken", "--concurrency", "2"}));
    REQUIRE(eventually([&] { return count_games("broken") > whole["games"]; }));
    broken.signal(SIGKILL);
    broken.wait();

    for (const char* slots : {"3", "1"}) {
        CHECK(json_of({"resume", "broken", "--concurrency", slots}, 1)["llr"] == whole["llr"]);
        CHECK((play_of("broken") == play_of("whole")));
    }
}

TEST_CASE_METHOD(Arena, "an SPRT stops after 1,000 level pairs") {
    const json results = json_of(
        sprt_of({tiny_bot(), tiny_bot()}, {"--rules", "holes=4,shells=2", "--out", "run"}), 3);
    CHECK(results["games"] == 2000);
    CHECK(results["verdict"] == "continue");
    CHECK(results["stop"] == "no-difference");
    check_finite(results);
    const Finished again = expect(3, {"resume", "run", "--pairs", "5000"});
    CHECK_THAT(again.output, contains("1000 pairs in a row"));
    CHECK_THAT(again.errors, contains("--score pair"));
    CHECK(count_games("run") == 2000);
}

TEST_CASE_METHOD(Arena, "a won pair that repeats 1,000 times counts once and passes nothing") {
    const json results = json_of(
        sprt_of({tiny_bot(), mock_bot()}, {"--rules", "holes=4,shells=2", "--openings", "start"}),
        3);
    CHECK(results["pentanomial"] == Counts{0, 0, 0, 0, 1});
    CHECK(results["duplicates"] == 1000);
    CHECK(results["stop"] == "no-difference");
    CHECK_THAT(results["warnings"].dump(), contains("count once"));
}

TEST_CASE_METHOD(Arena, "pairs from one opening all count once two of them differ") {
    const json results =
        json_of(sprt_of({"greedy", "random"}, {"--openings", "start", "--elo1", "50"}));
    CHECK(results["duplicates"] == 0);
    CHECK(2 * pairs_counted(results) == results["games"]);
}

TEST_CASE_METHOD(Arena, "an SPRT stops at the first crash or illegal move, and says whose") {
    const std::string faulty = mock_bot(GENERATE("crash", "illegal"));
    const json by_new = json_of(sprt_of({faulty, "greedy"}, {"--out", "new"}), 1);
    CHECK(by_new["stop"] == "new-faulty");
    const json by_old = json_of(sprt_of({"greedy", faulty}, {"--out", "old"}), 2);
    CHECK(by_old["stop"] == "old-faulty");
    for (const json& results : {by_new, by_old}) {
        CHECK(results["games"] == 2);
        CHECK(results["verdict"] == "continue");
    }
    CHECK_THAT(expect(1, {"resume", "new"}).output, contains("the new bot, mock_bot,"));
    CHECK_THAT(expect(2, {"resume", "old"}).output, contains("the old bot, mock_bot,"));
}

TEST_CASE_METHOD(Arena, "when both bots crash in one pair, the earlier game decides") {
    const auto stop_of = [&](const std::string& new_bot, const std::string& old_bot, int status) {
        const json results = json_of(sprt_of({new_bot, old_bot}, {"--concurrency", "1"}), status);
        for (const json& row : results["standings"]) CHECK(row["forfeits"] == 1);
        return results["stop"];
    };
    const std::string in_second_game = mock_bot("crash on=uginewgame after=1");
    CHECK(stop_of(mock_bot("crash once=a"), in_second_game, 1) == "new-faulty");
    CHECK(stop_of(in_second_game, mock_bot("crash once=b"), 2) == "old-faulty");
}

TEST_CASE_METHOD(Arena, "an SPRT allows just --max-faults faults, and they count as losses") {
    const Command bots{mock_bot("crash"), "greedy"};
    const json three = json_of(sprt_of(bots, {"--max-faults", "3"}), 1);
    CHECK(three["pentanomial"] == Counts{2, 0, 0, 0, 0});
    CHECK(three["stop"] == "new-faulty");
    CHECK(json_of(sprt_of(bots, {"--max-faults", "4"}), 1)["games"] == 6);

    const Command once{"greedy", mock_bot("crash once=struck")};
    const json allowed =
        json_of(sprt_of(once, {"--max-faults", "1", "--elo1", "100", "--concurrency", "1"}), 0);
    CHECK(standing(allowed, "mock_bot")["forfeits"] == 1);
}

TEST_CASE_METHOD(Arena, "a loss on time is a loss with a warning, and stops no SPRT") {
    const Finished finished =
        expect(3, sprt_of({mock_bot("hang"), "greedy", "movetime=60000"},
                          {"--move-timeout", "0.2", "--pairs", "2", "--json"}));
    CHECK(parse_json(finished.output)["pentanomial"] == Counts{2, 0, 0, 0, 0});
    CHECK_THAT(finished.errors, contains("lost 4 games on time"));
}

TEST_CASE_METHOD(Arena, "an SPRT at a score of 100% or 0% stops with finite figures") {
    const Command flags{"--elo1", "200",     "--max-faults",
                        "1000",   "--model", GENERATE("normalized", "logistic")};
    const json won = json_of(sprt_of({"greedy", mock_bot("illegal")}, flags), 0);
    CHECK(won["pentanomial"][4] == pairs_counted(won));
    check_finite(won);
    const json lost = json_of(sprt_of({mock_bot("illegal"), "greedy"}, flags), 1);
    CHECK(lost["verdict"] == "H0");
    CHECK(lost["pentanomial"][0] == pairs_counted(lost));
    check_finite(lost);
}

TEST_CASE_METHOD(Arena, "sprt --counts plays nothing, and exits as the test would") {
    const auto results_of = [&](const char* counts, int status) {
        json results = json_of({"sprt", "--counts", counts, "--elo1", "10"}, status);
        check_finite(results);
        CHECK(results["duplicates"] == 0);
        return results;
    };
    CHECK(results_of("100,20,500,30,200", 0)["verdict"] == "H1");
    CHECK(results_of("200, 30, 500, 20, 100", 1)["verdict"] == "H0");
    CHECK(results_of("0,0,0,0,0", 3)["verdict"] == "continue");
    CHECK(results_of("0,0,500,0,0", 3)["games"] == 1000);
    CHECK(std::filesystem::is_empty(path()));
}

TEST_CASE_METHOD(Arena, "sprt --counts gives fishtest's figures") {
    SKIP_WITHOUT_VECTORS();
    const json cases = vector_document("sprt.json")["cases"];
    REQUIRE_FALSE(cases.empty());
    for (const json& row : cases) {
        CAPTURE(row["id"]);
        const int status = row["verdict"] == "H1" ? 0 : row["verdict"] == "H0" ? 1 : 3;
        const json results =
            json_of({"sprt", "--counts", listed(row["counts"]), "--model", row["model"], "--elo0",
                     row["elo0"].dump(), "--elo1", row["elo1"].dump()},
                    status);
        for (const char* figure : {"llr", "elo", "elo95", "los", "nelo"}) {
            CHECK(results[figure].get<double>() ==
                  Approx(row[figure].get<double>()).epsilon(1e-6).margin(1e-6));
        }
    }
}

TEST_CASE_METHOD(Arena, "a bad SPRT is refused with its cause") {
    const auto refusal = [&](const Command& flags) {
        return refusal_of(sprt_of({"greedy", "random"}, flags));
    };
    CHECK_THAT(refusal({"--elo0", "5"}), contains("must be less than elo1"));
    CHECK_THAT(refusal({"--elo1", "nan"}), contains("--elo1"));
    CHECK_THAT(refusal({"--alpha", "5"}), contains("--alpha"));
    CHECK_THAT(refusal({"--model", "bayes"}), contains("logistic"));
    CHECK_THAT(refusal({"--max-faults", "-1"}), contains("--max-faults"));
    CHECK_THAT(refusal({"--counts", "1,2,3,4,5"}), contains("takes no bots"));
    CHECK_THAT(refusal_of({"sprt", "greedy"}), contains("takes 2 bots"));
    CHECK_THAT(refusal_of({"sprt", "--counts", "1,2,3"}), contains("five counts"));
    CHECK_THAT(refusal_of({"sprt", "--counts", "1,2,3,4,-5"}), contains("each count"));
    CHECK_THAT(refusal_of(sprt_of({mock_bot("crash on=ugi"), "greedy"})), contains("cheese"));
}
