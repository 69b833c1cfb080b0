#include "tests/arena/report/pgn_tags.hpp"
#include "tests/support/arena.hpp"

using namespace sungka::test;

namespace {

const char* const league =
    "pairs = 12\nseed = '1'\n[[bot]]\ncommand = 'random'\n[[bot]]\ncommand = 'greedy'\n"
    "[[bot]]\ncommand = 'minimax'\ndepth = 1\n[[bot]]\ncommand = 'minimax'\ndepth = 2\n";

class Ratings : public Arena {
public:
    void export_pgn(const std::string& run) const {
        write(run + ".pgn", expect(0, {"export", run, "--format", "pgn"}).output);
    }

    json match(const std::string& run, const Command& rest) const {
        return json_of(Command{"match", "--out", run, "--seed", run, "--pairs", "10"} + rest);
    }

    /// The run's own standings, those from its folder and those from its PGN must all agree.
    void check_round_trip(const json& played, const Command& flags = {}) const {
        export_pgn("run");
        const json rated = json_of(Command{"ratings", "run"} + flags);
        CHECK(json_of(Command{"ratings", "run.pgn"} + flags) == rated);
        for (const char* key : {"games", "scoring", "duplicates", "void_pairs", "first_mover",
                                "first_mover_error95", "first_mover_score"}) {
            CHECK(rated.at(key) == played.at(key));
        }
        REQUIRE(rated["standings"].size() == played["standings"].size());
        for (const json& row : rated["standings"]) {
            const json expected = standing(played, row["name"]);
            for (const auto& field : row.items()) {
                CAPTURE(row["name"], field.key());
                if (field.value().is_number_float()) {
                    CHECK(field.value().get<double>() ==
                          Approx(expected[field.key()].get<double>()));
                } else {
                    CHECK(field.value() == expected[field.key()]);
                }
            }
        }
    }
};

std::string pgn_of(const json& tournament) {
    std::string text;
    for (const json& row : tournament["results"]) {
        const std::string white = tournament["players"][row[0].get<int>()];
        const std::string black = tournament["players"][row[1].get<int>()];
        int column = 2;
        for (const std::string result : {"1-0", "1/2-1/2", "0-1"}) {
            for (int game = row[column++]; game > 0; --game) {
                text.append("[White \"").append(white).append("\"]\n[Black \"").append(black);
                text.append("\"]\n[Result \"").append(result).append("\"]\n\n" + result + "\n\n");
            }
        }
    }
    return text;
}

}  // namespace

TEST_CASE_METHOD(Ratings, "a run and its PGN give the ratings and errors of the run") {
    const Command flags =
        GENERATE(Command{}, Command{"--first-mover", "fit", "--anchor", "greedy=9"});
    write("league.toml", league);
    check_round_trip(json_of(Command{"tournament", "league.toml", "--out", "run"} + flags), flags);
}

TEST_CASE_METHOD(Ratings, "pair scoring survives the PGN, and either scoring can be asked for") {
    write("league.toml", league);
    const Command play{"tournament",    "league.toml", "--rules",
                       "arcadia-round", "--openings",  "random"};
    const json by_pair = json_of(play + Command{"--score", "pair", "--out", "run"});
    const json by_game = json_of(play + Command{"--out", "plain"});
    check_round_trip(by_pair);
    check_round_trip(by_game, {"--score", "game"});
    CHECK(json_of({"ratings", "plain", "--score", "pair"}) == json_of({"ratings", "run"}));
    CHECK_THAT(expect(0, {"ratings", "run.pgn"}).output, contains("Scored by pair"));
    CHECK_THAT(refusal_of({"ratings", "run", "--first-mover", "fit"}), contains("--score game"));
    CHECK_THAT(refusal_of({"ratings", "plain", "--score", "pair", "--first-mover", "9"}),
               contains("no first mover"));

    const json mixed = json_of({"ratings", "run", "plain"});
    CHECK(mixed["scoring"] == "game");
    CHECK_THAT(mixed["warnings"].dump(), contains("run was scored by pair and plain by game"));
}

TEST_CASE_METHOD(Ratings, "forfeits and repeats survive the PGN") {
    const Command flags{"--score", GENERATE("game", "pair")};
    const std::string steady = mock_bot();
    SECTION("one bot forfeits") {
        const json played = match("run", flags + Command{mock_bot("illegal after=70"), "greedy"});
        CHECK(standing(played, "mock_bot")["forfeits"] > 0);
        check_round_trip(played);
    }
    SECTION("both forfeit") {
        const std::string rogue = mock_bot("crash on=uginewgame");
        const json played = match("run", flags + Command{rogue, rogue, "--openings", "start"});
        CHECK(played["void_pairs"] == 10);
        check_round_trip(played);
    }
    SECTION("pairs repeat") {
        const json played = match("run", flags + Command{steady, steady, "--openings", "start"});
        CHECK(played["duplicates"] == 9);
        check_round_trip(played);
    }
}

TEST_CASE_METHOD(Ratings, "errors count a pair once, wherever its games stand") {
    match("run", {"minimax", "depth=3", "minimax", "depth=2", "--rules", "arcadia-round",
                  "--openings", "random"});
    export_pgn("run");
    const std::string pgn = read_text(path("run.pgn"));
    const json paired = json_of({"ratings", "run.pgn"})["standings"][0];

    const auto second_game = pgn.find("[Event", 1);
    write("head.pgn", pgn.substr(0, second_game));
    write("rest.pgn", pgn.substr(second_game));
    CHECK(json_of({"ratings", "rest.pgn", "head.pgn"})["standings"][0] == paired);
    CHECK(json_of({"ratings", "rest.pgn"})["games"] == 19);
    const json by_pair = json_of({"ratings", "rest.pgn", "--score", "pair"});
    CHECK(by_pair["games"] == 18);
    CHECK_THAT(by_pair["warnings"].dump(), contains("left out 1 game of no whole pair"));

    write("singles.pgn", without_tag(pgn, "[Pair "));
    const json single = json_of({"ratings", "singles.pgn"})["standings"][0];
    CHECK(single["elo"].get<double>() == Approx(paired["elo"].get<double>()));
    CHECK(single["error95"].get<double>() > 1.2 * paired["error95"].get<double>());
    CHECK_THAT(refusal_of({"ratings", "singles.pgn", "--score", "pair"}), contains("singles.pgn:"));
}

TEST_CASE_METHOD(Ratings, "the same games given twice do not narrow the errors") {
    match("run", {"greedy", "random"});
    export_pgn("run");
    const json once = json_of({"ratings", "run"});
    const json copied = json_of({"ratings", "run", "run.pgn"});
    CHECK(copied["duplicates"] == 10);
    CHECK(copied["standings"][0]["error95"] == once["standings"][0]["error95"]);
    const json twice = json_of({"ratings", "run", "./run/"});
    CHECK(twice["standings"] == once["standings"]);
    CHECK_THAT(twice["warnings"].dump(), contains("given twice"));
}

TEST_CASE_METHOD(Ratings, "namesakes are one bot only if their identities agree") {
    match("a", {"minimax", "depth=1", "greedy"});
    match("b", {"minimax", "depth=1", "greedy"});
    match("c", {"minimax", "depth=3", "greedy"});
    export_pgn("c");
    write("other.pgn", "[White \"minimax\"] [Black \"greedy\"] 1-0\n");
    CHECK(standing(json_of({"ratings", "other.pgn", "a", "b"}), "minimax")["games"] == 41);

    const json rated = json_of({"ratings", "a", "b", "c.pgn", "other.pgn"});
    REQUIRE(rated["standings"].size() == 4);
    CHECK(standing(rated, "greedy")["games"] == 61);
    CHECK(standing(rated, "minimax")["games"] == 1);
    CHECK_THAT(rated["warnings"].dump(), contains("rated apart"));
    for (const json& row : rated["standings"]) {
        if (row["games"] != 20) continue;
        const std::string name = row["name"];
        CHECK(name.starts_with("minimax@"));
        CHECK(standing(json_of({"ratings", "c", "a", "--anchor", name + "=7"}), name)["elo"] == 7);
    }
}

TEST_CASE_METHOD(Ratings, "rules are never mixed silently") {
    match("a", {"greedy", "random"});
    match("b", {"greedy", "random", "--rules", "arcadia-round"});
    export_pgn("b");
    for (const char* other : {"b", "b.pgn"}) {
        CHECK_THAT(refusal_of({"ratings", "a", other}),
                   contains("arcadia-round") && contains("jaques") && contains("--mix-rules"));
        const json mixed = json_of({"ratings", "a", other, "--mix-rules"});
        CHECK(mixed["games"] == 40);
        CHECK(mixed["rule_sets"].size() == 2);
        CHECK_THAT(mixed["warnings"].dump(), contains("mix rules"));
    }
    write("chess.pgn", "[White \"x\"] [Black \"greedy\"] 1. e4 1-0\n");
    CHECK_THAT(expect(0, {"ratings", "a", "chess.pgn"}).errors,
               contains("no stated rules in chess.pgn"));
}

TEST_CASE_METHOD(Ratings, "the table shows bounds and groups and who scored what against whom") {
    write("games.pgn", pgn_of({{"players", {"ace", "bee", "cat", "x", "y"}},
                               {"results", {{0, 1, 4, 0, 0}, {2, 1, 1, 1, 3}, {3, 4, 0, 1, 0}}}}));
    const json rated = json_of({"ratings", "games.pgn"});
    CHECK(standing(rated, "ace")["bound"] == "lower");
    CHECK(standing(rated, "ace")["mean_margin"].is_null());
    CHECK(standing(rated, "bee")["los_over_next"] > 0.5);
    CHECK(standing(rated, "x")["group"] == 2);
    CHECK(rated["first_mover_score"] == 0.6);
    CHECK(rated["crosstable"][1] == json{{"name", "bee"},
                                         {"opponent", "cat"},
                                         {"wins", 3},
                                         {"draws", 1},
                                         {"losses", 1},
                                         {"score", 0.7}});
    CHECK_THAT(expect(0, {"ratings", "games.pgn"}).output,
               contains(">+") && contains("(group 2)") && contains("bee      0.0         70.0"));
    CHECK_THAT(refusal_of({"ratings", "games.pgn", "--anchor", "ece=0"}), contains("\"ace\""));
}

TEST_CASE_METHOD(Ratings, "two anchors have no LOS, and a shared place is explained") {
    write("games.pgn", pgn_of({{"players", {"ace", "bee", "cat"}},
                               {"results", {{0, 1, 3, 0, 1}, {0, 2, 3, 0, 1}}}}));
    CHECK_THAT(expect(0, {"ratings", "games.pgn"}).output,
               contains("2=") && contains("= marks a place"));
    const Command anchored{"ratings", "games.pgn", "--anchor", "ace=0", "--anchor", "bee=100"};
    CHECK(standing(json_of(anchored), "bee")["los_over_next"].is_null());
    CHECK(standing(json_of(anchored), "ace")["los_over_next"] > 0.5);
    CHECK(standing(json_of(anchored), "cat")["los_over_next"].is_null());  // the last
    CHECK_THAT(expect(0, anchored).output, !contains("99.9%") && !contains("= marks"));
}

TEST_CASE_METHOD(Ratings, "a crosstable counts what the standings count") {
    const json played = match("run", {"greedy", "random", "--score", GENERATE("game", "pair")});
    const json row = json_of({"ratings", "run"})["crosstable"].at(0);
    for (const char* key : {"name", "wins", "draws", "losses"}) {
        CHECK(row[key] == played["standings"][0][key]);
    }
}

TEST_CASE_METHOD(Ratings, "ratings of PGN files agree with a separate maximum-likelihood fit") {
    SKIP_WITHOUT_VECTORS();
    const json tournaments = vector_document("ratings.json")["tournaments"];
    REQUIRE_FALSE(tournaments.empty());
    for (const json& tournament : tournaments) {
        write("games.pgn", pgn_of(tournament));
        const json& fits = tournament["ml_fit"];
        const auto check = [&](const json& fit, const std::string& first_mover) {
            CAPTURE(tournament["id"], first_mover);
            const Command rate{"ratings", "games.pgn", "--first-mover", first_mover};
            const json pool = json_of(rate);
            const json anchored = json_of(rate + Command{"--anchor", "p00=0"});
            const auto near = [](double elo) { return Approx(elo).epsilon(0).margin(0.001); };
            CHECK(pool["games"] == tournament["games"]);
            CHECK(pool["first_mover"].get<double>() == near(fit.value("first_mover", 0.0)));
            const std::vector<double> ratings = fit["rating"];
            for (std::size_t player = 0; player < ratings.size(); ++player) {
                const json row = standing(pool, tournament["players"][player]);
                const json anchored_row = standing(anchored, row["name"]);
                CHECK(row["elo"].get<double>() == near(ratings[player]));
                CHECK(anchored_row["elo"].get<double>() == near(ratings[player] - ratings[0]));
                if (!fit.contains("error95_pool")) continue;
                CHECK(row["error95"].get<double>() ==
                      Approx(fit["error95_pool"][player].get<double>()).epsilon(0.001));
                CHECK(anchored_row["error95"].get<double>() ==
                      Approx(fit["error95_anchored"][player].get<double>()).epsilon(0.001));
            }
        };
        check(fits["joint"], "fit");
        check(fits["fixed"], fits["fixed"]["first_mover"].dump());
        check(fits["no_first_mover"], "0");
    }
}

TEST_CASE_METHOD(Ratings, "a large field is rated, and its errors are called estimates") {
    const auto star_of = [&](int bots) {
        std::string text;
        for (int bot = 1; bot < bots; ++bot) {
            text += "[White \"hub\"][Black \"" + std::to_string(bot) + "\"] 1/2-1/2\n";
        }
        write("star.pgn", text);
    };
    star_of(5001);
    const Finished large = expect(0, {"ratings", "star.pgn"});
    CHECK_THAT(large.output, contains("the errors and LOS are estimated"));
    CHECK_THAT(large.output, contains("--json shows each bot's score"));
    CHECK_THAT(refusal_of({"ratings", "star.pgn", "--crosstable"}),
               contains("at most 5000 bots, and there are 5001"));

    star_of(1001);
    const json rated = json_of({"ratings", "star.pgn"});
    CHECK(rated.at("errors_estimated") == true);
    CHECK(rated.at("standings").size() == 1001);
    CHECK(rated.at("crosstable").size() == 1000);

    star_of(200);
    CHECK_FALSE(json_of({"ratings", "star.pgn"}).contains("errors_estimated"));
}
