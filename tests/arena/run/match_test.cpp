#include <set>

#include <sungka/game.hpp>

#include "tests/support/arena.hpp"
#include "tests/support/paths.hpp"

using namespace sungka;
using namespace sungka::test;

TEST_CASE_METHOD(Arena, "a match gives the promised figures") {
    const json results = json_of({"match", "minimax", "depth=3", "random", "--pairs", "10"});
    CHECK(results["games"] == 20);
    CHECK(results["duplicates"] == 0);
    CHECK(results["standings"][0]["name"] == "minimax");
    CHECK(standing(results, "minimax")["wins"] == standing(results, "random")["losses"]);
    CHECK(results["pentanomial"][4] > 5);
    CHECK(results["elo"] > 200);
    CHECK(results["los"] > 0.99);
    // Even at a 100% score, none of these may be NaN, which JSON shows as null.
    for (const char* field : {"elo95", "nelo"}) CHECK(results[field].is_number());
    for (const json& row : results["standings"]) CHECK(row["error95"] > 0);
    CHECK(results["standings"][0]["elo"].get<double>() ==
          Approx(-results["standings"][1]["elo"].get<double>()));
}

TEST_CASE_METHOD(Arena, "the export replays to its own positions and results") {
    expect(0, {"match", "minimax", "depth=2", mock_bot(), "name=mock", "--pairs", "2", "--openings",
               "start", "--out", "run"});
    const auto games = games_of("run");
    REQUIRE(games.size() == 4);
    int id = 0;
    for (const json& record : games) {
        CHECK(record["id"] == ++id);
        CHECK(record["pair"] == (id + 1) / 2);
        CHECK(record["south"] == (id % 2 == 1 ? "minimax" : "mock"));
        CHECK(record["termination"] == "normal");
        const Rules rules = Rules::parse(record["rules"].get<std::string>());
        Game game(Position::parse(rules, record["start"].get<std::string>()));
        for (std::size_t number = 0; number < record["moves"].size(); ++number) {
            const json& ply = record["plies"][number];
            REQUIRE(ply["fen"] == game.position().fen());
            REQUIRE(ply["move"] == record["moves"][number]);
            const bool by_mock =
                record[game.position().mover() == Side::south ? "south" : "north"] == "mock";
            if (by_mock) REQUIRE((ply["score"] == -150 && ply["depth"] == 2 && ply["nodes"] == 42));
            game.play(ply["move"]);
        }
        CHECK(record["final"] == game.position().fen());
        CHECK(record["margin"] == game.position().margin());
    }
}

TEST_CASE_METHOD(Arena, "the 15-line Python bot of the docs plays every preset") {
    const std::string script = source_path("configs/examples/tiny_bot.py");
    CHECK(std::ranges::count(read_text(script), '\n') <= 15);
    CHECK_THAT(read_text(source_path("docs/write-a-bot/README.md")), contains(read_text(script)));
    for (const Preset& preset : presets()) {
        const json results = json_of({"match", python() + " '" + script + "'", "random", "--rules",
                                      std::string(preset.name), "--pairs", "2", "--openings",
                                      "start", "--movetime", "60000"});
        CHECK(results["games"] == 4);
        CHECK(standing(results, "tiny_bot")["forfeits"] == 0);
    }
}

TEST_CASE_METHOD(Arena, "one seed gives the same games at any concurrency and from its plan") {
    const Command match{"match", "minimax", "random", "--depth", "3", "--pairs", "12"};
    expect(0, match + Command{"--seed", "7", "--concurrency", "1", "--out", "one"});
    expect(0, match + Command{"--seed", "7", "--concurrency", "2", "--affinity", "--out", "two"});
    expect(0, match + Command{"--seed", "8", "--out", "other"});
    expect(0, {"tournament", "one/plan.toml", "--out", "again"});
    CHECK(play_of("one") == play_of("two"));
    CHECK(play_of("one") == play_of("again"));
    CHECK(play_of("one") != play_of("other"));
}

TEST_CASE_METHOD(Arena, "every pairing plays the same distinct openings from both seats") {
    write("league.toml",
          "pairs = 5\ndepth = 1\n[[bot]]\ncommand = 'random'\n[[bot]]\ncommand = 'random'\n"
          "[[bot]]\ncommand = 'greedy'\n");
    expect(0, {"tournament", "league.toml", "--out", "run"});
    std::map<std::string, std::set<std::string>> starts_by_seating;
    for (const json& game : games_of("run")) {
        starts_by_seating[game["south"].dump() + game["north"].dump()].insert(game["start"]);
    }
    CHECK(starts_by_seating.size() == 6);
    for (const auto& seating : starts_by_seating) {
        CHECK(seating.second.size() == 5);
        CHECK(seating.second == starts_by_seating.begin()->second);
    }

    const json gauntlet =
        json_of({"tournament", "league.toml", "--format", "gauntlet", "--pairs", "2"});
    CHECK(standing(gauntlet, "random")["games"] == 8);
    CHECK(standing(gauntlet, "random-2")["games"] == 4);
}

TEST_CASE_METHOD(Arena, "the arena says to a bot just what the protocol fixes") {
    expect(0, {"match", mock_bot("log=heard"), "option.move overhead=3", "random", "--pairs", "1",
               "--tc", "40/600+1", "--depth", "4", "--openings", "start", "--transcript", "--out",
               "run"});
    const std::string heard = read_text(path("heard"));
    CHECK(heard.starts_with("ugi\nsetoption name Rules value " + Rules{}.full_form() +
                            "\nsetoption name Move Overhead value 3\nisready\n"));
    CHECK_THAT(heard, contains("isready\nsetoption name Seed value "));
    for (const std::string mover : {"s", "n"}) {
        CHECK_THAT(heard,
                   contains("uginewgame\nisready\n"
                            "position fen 7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 " +
                            mover +
                            " open 1 0\n"
                            "go p1time 600000 p2time 600000 p1inc 1000 p2inc 1000 movestogo 40 "
                            "depth 4\nposition fen "));
    }
    CHECK(heard.ends_with("quit\n"));
    CHECK_THAT(read_text(path("run/transcript.log")), contains("game 2 mock_bot < bestmove 1\n"));
}

TEST_CASE_METHOD(Arena, "a bot that may not know the rules draws a warning") {
    const Command match{"match", mock_bot(), "random", "--pairs", "1", "--depth", "1"};
    CHECK_THAT(expect(0, match + Command{"--rules", "arcadia-round"}).errors,
               contains("\"mock_bot\" does not list the option Rules"));
    CHECK_THAT(expect(0, match).errors, !contains("Rules"));
}

TEST_CASE_METHOD(Arena, "repeated pairs count once and the user is told") {
    const json results = json_of(
        {"match", mock_bot(), mock_bot(), "--openings", "start", "--pairs", "5", "--depth", "1"});
    CHECK(results["games"] == 10);
    CHECK(results["duplicates"] == 4);
    CHECK(results["pentanomial"] == json{0, 0, 1, 0, 0});
    CHECK_THAT(results["warnings"][0].get<std::string>(), contains("--openings random"));
}

TEST_CASE_METHOD(Arena, "level pairs draw a warning that names the remedies") {
    const Command match{"match",   "minimax", "minimax", "--rules", "arcadia-round", "--depth", "5",
                        "--pairs", "40",      "--seed",  "1",       "--openings",    "random"};
    CHECK_THAT(expect(0, match).errors, contains("--score pair") &&
                                            contains("--openings balanced") &&
                                            contains("--openings arcadia-round"));
    const json by_pair = json_of(match + Command{"--score", "pair"});
    CHECK(by_pair["scoring"] == "pair");
    CHECK(by_pair["pentanomial"][1] == 0);
    CHECK(by_pair["pentanomial"][3] == 0);
}

TEST_CASE_METHOD(Arena, "a dry run counts the games and plays none") {
    const json forecast = json_of({"match", "greedy", "random", "--pairs", "30", "--tc", "10",
                                   "--concurrency", "1", "--dry-run", "--out", "run"});
    CHECK(forecast["games"] == 60);
    CHECK(forecast["seconds"].get<double>() == Approx(60 * 2 * 10.05));
    CHECK(count_games("run") == 0);
}

TEST_CASE_METHOD(Arena, "the demo shows an opening and ends on the ratings") {
    const Finished demo = Running({"env", "SUNGKA=" + built("sungka"),
                                   source_path("configs/demo.sh"), path("demo"), "--pairs", "1"},
                                  path())
                              .wait();
    CHECK(demo.status == 0);
    CHECK_THAT(demo.output, contains("Both sow at once.") && contains("±95%") &&
                                contains("sigay") && contains("mcts"));
}

TEST_CASE_METHOD(Arena, "the example files are valid") {
    for (const std::string name : {"league", "time-odds", "built-in-bots"}) {
        CHECK(json_of({"tournament", source_path("configs/examples/" + name + ".toml"),
                       "--dry-run"})["games"] > 0);
    }
}
