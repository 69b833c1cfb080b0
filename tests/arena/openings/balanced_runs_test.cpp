#include <csignal>
#include <filesystem>
#include <set>

#include <sungka/game.hpp>

#include "engine/text.hpp"
#include "tests/arena/contest/host.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

/// Its openings take a few milliseconds each.
constexpr const char* small_board = "arcadia-round,holes=5,shells=4";

Command match_of(const std::string& rules, int pairs, const std::string& out) {
    return {"match",
            "greedy",
            "random",
            "--depth",
            "1",
            "--seed",
            "1",
            "--out",
            out,
            "--rules",
            rules,
            "--pairs",
            std::to_string(pairs)};
}

/// One for each pair.
std::vector<std::string> starts_of(const Arena& arena, const std::string& run) {
    std::vector<std::string> starts;
    for (const json& game : arena.games_of(run)) {
        if (game["id"].get<int>() % 2 == 1) starts.push_back(game["start"]);
    }
    return starts;
}

/// Each is a position, the judge's margin and the moves. `script` runs first.
json stored_openings(const Arena& arena, const std::string& run, const std::string& script = "") {
    const Finished read =
        Running({python(), "-c",
                 "import json, sqlite3, sys; run = sqlite3.connect('results.sqlite'); "
                 "run.executescript(sys.argv[1]); print(json.dumps(run.execute('SELECT position, "
                 "margin, moves FROM openings ORDER BY number').fetchall()))",
                 script},
                arena.path(run))
            .wait();
    REQUIRE(read.errors.empty());
    return parse_json(read.output);
}

void check_deep_and_level(const json& opening, const Rules& rules) {
    CAPTURE(opening);
    const std::string moves = opening[2];
    Game game{Position(rules)};
    game.play_all(moves);
    CHECK(opening[0] == game.position().fen());
    CHECK(split(moves, ' ').size() >= 8);
    CHECK(std::abs(opening[1].get<double>()) <= 3);
    CHECK(game.position().shells_in_play() >= 0.4 * rules.total_shells());
    CHECK(game.position().round() == 1);
}

}  // namespace

TEST_CASE_METHOD(Arena, "openings are balanced by default where relays run on both rows") {
    const auto plan_under = [&](const std::string& rules, const Command& flags = {}) {
        return expect(0, match_of(rules, 1, "run") + flags + Command{"--dry-run"}).output;
    };
    CHECK_THAT(plan_under("arcadia"), contains("openings balanced"));
    CHECK_THAT(plan_under("jaques,relay=any", {"--openings", "Auto"}),
               contains("openings balanced"));
    CHECK_THAT(plan_under("jaques-capture"), contains("openings random"));
    CHECK_THAT(plan_under("jaques", {"--openings", "balanced"}), contains("openings balanced"));
    CHECK_THAT(plan_under("traditional", {"--openings", "random"}), contains("openings random"));
}

TEST_CASE_METHOD(Arena, "by default skill shows under the capture rules") {
    const json results = json_of({"match", "minimax", "depth=6", "minimax", "depth=5", "--rules",
                                  "arcadia-round", "--pairs", "40", "--seed", "1"});
    CHECK(results["pentanomial"][2] <= 30);
    CHECK(results["warnings"].empty());
}

TEST_CASE_METHOD(Arena, "a seed's balanced openings change only with the version of the judge") {
    // If this fails, raise current_judge_version, and only then change what is expected here.
    expect(0, match_of("arcadia-round", 4, "run"));
    CHECK_THAT(read_text(path("run/plan.toml")), contains("version 1 of the judge"));
    CHECK(json(starts_of(*this, "run")) == json{"0,11,3,1,0,3,0/41/0,2,3,0,2,14,3/15 n play 1 0",
                                                "3,5,0,13,0,0,7/29/0,0,7,0,5,16,0/13 n play 1 0",
                                                "2,18,4,0,8,1,0/23/0,11,0,0,3,0,2/26 n play 1 0",
                                                "3,1,2,0,5,2,8/32/2,5,4,0,0,9,2/23 n play 1 0"});
    expect(0, match_of("traditional,holes=6,shells=5", 3, "no-weights"));
    CHECK(json(starts_of(*this, "no-weights")) == json{"3,5,1,1,0,6/11/1,0,5,0,1,7/19 s play 1 0",
                                                       "1,0,2,3,1,6/15/3,1,19,0,0,0/9 n play 1 0",
                                                       "6,0,3,3,0,8/14/0,0,6,0,1,0/19 n play 1 0"});
}

TEST_CASE_METHOD(Arena, "the stored openings are the ones played and are deep and level") {
    const std::string rules =
        GENERATE("arcadia,holes=5,shells=4,rounds=2", "traditional,holes=6,shells=4");
    expect(0, match_of(rules, 12, "run"));
    const json stored = stored_openings(*this, "run");
    const std::vector<std::string> starts = starts_of(*this, "run");
    REQUIRE(stored.size() == 12);
    for (std::size_t pair = 0; pair < starts.size(); ++pair) {
        CHECK(stored[pair][0] == starts[pair]);
        check_deep_and_level(stored[pair], Rules::parse(rules));
    }
}

TEST_CASE_METHOD(Arena, "balanced openings are the same at any concurrency and when extended") {
    expect(0, match_of(small_board, 30, "one") + Command{"--concurrency", "1"});
    expect(0, match_of(small_board, 7, "many") + Command{"--concurrency", "4"});
    expect(0, {"resume", "many", "--pairs", "30", "--concurrency", "3"});
    expect(0, {"tournament", "one/plan.toml", "--out", "again"});
    CHECK((play_of("many") == play_of("one")));
    CHECK((play_of("again") == play_of("one")));
    const auto starts = starts_of(*this, "one");
    CHECK(std::set(starts.begin(), starts.end()).size() == 30);
}

TEST_CASE_METHOD(Arena,
                 "ten million pairs start at once and go on with their openings after a kill") {
    for (const Command& command :
         {match_of(small_board, 10'000'000, "run"), Command{"resume", "run"}}) {
        const int before = count_games("run");
        Running playing = start(command);
        REQUIRE(eventually([&] { return count_games("run") >= before + 10; }));
        playing.signal(SIGKILL);
        playing.wait();
    }
    expect(0, match_of(small_board, 10, "whole"));
    json stored = stored_openings(*this, "run");
    CHECK(std::ssize(stored) < count_games("run") / 2 + 10'000);
    REQUIRE(stored.size() >= 10);
    stored.erase(stored.begin() + 10, stored.end());
    CHECK(stored == stored_openings(*this, "whole"));
}

TEST_CASE_METHOD(Arena, "a run of another judge keeps its openings and says who makes the rest") {
    expect(0, match_of(small_board, 3, "run"));
    const json before =
        stored_openings(*this, "run",
                        "DELETE FROM games WHERE pair > 1; UPDATE run SET value = json_set(value, "
                        "'$.judge_version', 99) WHERE key = 'plan'");
    CHECK_THAT(expect(0, {"resume", "run"}).errors, !contains("version 99"));
    CHECK_THAT(expect(0, {"resume", "run", "--pairs", "4"}).errors, contains("version 99"));
    CHECK(before[2][0] == starts_of(*this, "run")[2]);
}

TEST_CASE_METHOD(Arena, "every format plays from balanced openings at any concurrency") {
    const std::string format = GENERATE("round-robin", "gauntlet", "swiss", "knockout", "ladder");
    std::string file =
        "pairs = 3\nseed = 1\nformat = '" + format + "'\nrules = '" + small_board + "'\n";
    for (const char depth : {'1', '2', '3', '4'}) {
        file += std::string("[[bot]]\ncommand = 'minimax'\ndepth = ") + depth + '\n';
    }
    write("field.toml", file);
    expect(0, {"tournament", "field.toml", "--concurrency", "1", "--out", "one"});
    expect(0, {"tournament", "field.toml", "--concurrency", "3", "--out", "many"});
    CHECK((play_of("many") == play_of("one")));
    std::set<std::string> stored;
    for (const json& opening : stored_openings(*this, "one")) stored.insert(opening[0]);
    const auto starts = starts_of(*this, "one");
    CHECK(std::set(starts.begin(), starts.end()) == stored);
}

TEST_CASE_METHOD(Arena, "an SPRT and a tuning run play from balanced openings") {
    expect(0, {"sprt", "minimax", "depth=4", "random", "--elo1", "200", "--rules", small_board,
               "--seed", "1", "--out", "sprt"});
    expect(0, {"tune", source_path("configs/examples/tune.toml"), "--pairs", "3", "--batch", "2",
               "--movetime", "60000", "--rules", small_board, "--seed", "1", "--out", "tune"});
    const json stored = stored_openings(*this, "tune");
    REQUIRE(stored.size() == 3);
    CHECK(stored[2][0] == starts_of(*this, "tune")[2]);
    CHECK(stored[2][0] == starts_of(*this, "sprt")[2]);
}

TEST_CASE_METHOD(Arena, "a board with too few balanced openings says so and plays the next best") {
    const std::string rules = "arcadia-round,holes=3,shells=2";
    CHECK(json_of(match_of(rules, 3, "few"))["warnings"].empty());

    const json warnings = json_of(match_of(rules, 20, "more"))["warnings"];
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0].get<std::string>(), contains("too few balanced openings"));
    CHECK(json_of({"resume", "more"})["warnings"] == warnings);
    const auto starts = starts_of(*this, "more");
    CHECK(std::set(starts.begin(), starts.end()).size() == 20);

    CHECK_THAT(expect(0, {"resume", "more", "--pairs", "100"}).errors, contains("they repeat"));
    CHECK(count_games("more") == 200);
}

TEST_CASE_METHOD(Arena, "a dry run counts the time of making the openings") {
    const auto forecast = [&](const std::string& openings, const std::string& slots) {
        return json_of(match_of("arcadia-round", 1000, "run") +
                       Command{"--dry-run", "--openings", openings, "--concurrency", slots});
    };
    const auto seconds_for_openings = [&](const std::string& slots) {
        return forecast("auto", slots)["seconds"].get<double>() -
               forecast("random", slots)["seconds"].get<double>();
    };
    CHECK(forecast("auto", "1")["balanced_openings"] == 1000);
    CHECK(forecast("random", "1")["balanced_openings"] == 0);
    CHECK(seconds_for_openings("1") == Approx(60));
    CHECK(seconds_for_openings("4") == Approx(15));
}

TEST_CASE_METHOD(Arena, "a missing judge is named and the run goes on once it is back") {
    std::filesystem::create_directory(path("bin"));
    const auto install = [&](const std::string& name) {
        std::filesystem::copy(built(name), path("bin/" + name));
    };
    for (const char* name : {"sungka", "sungka-greedy", "sungka-random"}) install(name);
    const Command sungka{path("bin/sungka")};
    const Finished failed = Running(sungka + match_of(small_board, 2, "run"), path()).wait();
    CHECK(failed.status == 4);
    CHECK_THAT(failed.errors,
               contains("the judge of balanced openings") && contains("sungka-sigay"));
    install("sungka-sigay");
    CHECK(Running(sungka + Command{"resume", "run"}, path()).wait().status == 0);
    CHECK(count_games("run") == 4);
}

TEST_CASE_METHOD(Arena, "the sandbox changes no balanced opening") {
    expect(0, match_of(small_board, 4, "plain"));
    expect(0, match_of(small_board, 4, "boxed") + Command{"--sandbox"} + as_this_user());
    CHECK((play_of("boxed") == play_of("plain")));
}

TEST_CASE_METHOD(Host, "a contest's openings are balanced and deep under any rules") {
    submit("first.py", python_entry(0));
    hold({"--rules", "jaques", "--pairs", "3"});
    const json stored = stored_openings(*this, "run");
    const std::vector<std::string> starts = starts_of(*this, "run");
    REQUIRE(starts.size() == 3);
    for (std::size_t pair = 0; pair < starts.size(); ++pair) {
        CHECK(stored[pair][0] == starts[pair]);
        check_deep_and_level(stored[pair], Rules{});
    }
}
