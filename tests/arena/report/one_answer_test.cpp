/// What `ratings` puts together, and the figures that every output of a run shares.
#include <cstdio>
#include <set>

#include "tests/arena/report/pgn_tags.hpp"
#include "tests/support/arena.hpp"

using namespace sungka::test;

namespace {

class Merging : public Arena {
public:
    /// Also writes RUN.pgn.
    json match(const std::string& run, const Command& rest) const {
        json played = json_of(Command{"match", "--out", run, "--seed", run, "--pairs", "3"} + rest);
        write(run + ".pgn", expect(0, {"export", run, "--format", "pgn"}).output);
        return played;
    }

    /// Runs Python code on the stored record of the run's first bot, and exports the run again.
    void edit_first_bot(const std::string& run, const std::string& code) const {
        const std::string script = R"(import copy, json, sqlite3, sys
with sqlite3.connect(sys.argv[1] + "/results.sqlite") as db:
    plan = json.loads(db.execute("select value from run where key = 'plan'").fetchone()[0])
    bot = plan["entrants"][0]
    program = bot["program"]
    def read(name, contents, use):
        program["files"].append({"path": program["dir"] + "/" + name, "sha256": contents, "use": use})
    exec(sys.argv[2])
    db.execute("update run set value = ? where key = 'plan'", (json.dumps(plan),))
)";
        REQUIRE(Running({python(), "-c", script, run, code}, path()).wait().status == 0);
        write(run + ".pgn", expect(0, {"export", run, "--format", "pgn"}).output);
    }

    std::size_t bots_in(const Command& sources) const {
        return json_of(Command{"ratings"} + sources)["standings"].size();
    }
};

std::string printed(const char* format, double first, double second = 0) {
    char text[64];
    std::snprintf(text, sizeof text, format, first, second);
    return text;
}

std::string games(const std::vector<std::array<std::string, 2>>& tags_and_moves) {
    std::string text;
    for (const auto& [tags, moves] : tags_and_moves) {
        text.append("[White \"a\"]\n[Black \"b\"]\n").append(tags).append("\n\n" + moves + "\n\n");
    }
    return text;
}

const std::string first_position = "0,9,9,9,2,9,9/2/2,9,9,0,9,9,9/2 n play 1 0\n";
const std::string second_position = "0,9,9,9,2,9,9/2/2,9,9,0,9,9,9/2 s play 1 0\n";

}  // namespace

TEST_CASE_METHOD(Merging, "games from different sources of openings are merged only on request") {
    write("one.txt", first_position + second_position);
    write("copy.txt", "# The same positions\n" + second_position + first_position);
    write("other/one.txt", first_position);
    const std::vector<std::array<std::string, 2>> runs{
        {"random", "random"}, {"again", "random"},  {"start", "start"},
        {"book", "one.txt"},  {"copy", "copy.txt"}, {"short", "other/one.txt"}};
    for (const auto& [run, openings] : runs)
        match(run, {"greedy", "random", "--openings", openings});

    for (const std::string kind : {"", ".pgn"}) {
        CHECK(bots_in({"random", "again" + kind}) == 2);
        CHECK(bots_in({"book", "copy" + kind}) == 2);
        for (const std::string other : {"random", "start", "short"}) {
            CHECK_THAT(refusal_of({"ratings", "book", other + kind}),
                       contains("the book one.txt") && contains("--mix-openings"));
            const json mixed = json_of({"ratings", "book", other + kind, "--mix-openings"});
            CHECK(mixed["games"] == 12);
            CHECK_THAT(mixed["warnings"].dump(), contains("mix openings"));
        }
    }
    write("both.pgn", read_text(path("random.pgn")) + read_text(path("start.pgn")));
    CHECK_THAT(refusal_of({"ratings", "both.pgn"}), contains("--mix-openings"));
    write("old.pgn", without_tag(read_text(path("start.pgn")), "[OpeningSource "));
    CHECK_THAT(expect(0, {"ratings", "random", "old.pgn"}).errors, contains("no stated source"));
}

TEST_CASE_METHOD(Merging, "a chain of tests makes one rating list, from runs or their PGN") {
    match("a", {"minimax", "depth=2", "name=new-2", "minimax", "depth=1", "name=old-1"});
    match("b", {"minimax", "depth=3", "name=new-3", "minimax", "depth=2", "name=old-2"});
    const json rated = json_of({"ratings", "a", "b", "--anchor", "old-2=100"});
    CHECK(rated["standings"].size() == 3);
    CHECK(standing(rated, "new-2")["games"] == 12);
    CHECK(standing(rated, "new-2")["elo"] == 100);
    CHECK_THAT(rated["warnings"].dump(), contains("joined"));
    CHECK(json_of({"ratings", "a.pgn", "b.pgn", "--anchor", "old-2=100"}) == rated);
    CHECK(bots_in({"a", "b", "--no-join"}) == 4);

    // As the first release wrote it.
    write("old.pgn",
          without_tag(without_tag(read_text(path("b.pgn")), "[WhiteFiles"), "[BlackFiles"));
    CHECK(bots_in({"a", "old.pgn"}) == 4);
    CHECK(
        standing(json_of({"ratings", "a", "old.pgn", "--alias", "new-2=v2", "--alias", "old-2=v2"}),
                 "v2")["games"] == 12);

    match("self", {"greedy", "greedy"});
    CHECK(bots_in({"self"}) == 2);
}

TEST_CASE_METHOD(Merging, "late and rewritten files keep bots apart, in runs and in their PGN") {
    for (const std::string run : {"a", "b", "c", "d"})
        match(run, {"greedy", "name=" + run, "random"});
    edit_first_bot("a", "read('secret-book', '1', 'late')");
    edit_first_bot("b", "read('secret-book', '1', 'late'); read('table', '2', 'late')");
    edit_first_bot("c", "read('secret-book', '3', 'late')");
    edit_first_bot("d", "read('memory', '', 'rewritten')");
    for (const std::string kind : {"", ".pgn"}) {
        CHECK(bots_in({"a", "b" + kind}) == 2);
        CHECK(bots_in({"a", "c" + kind}) == 3);
        CHECK(bots_in({"a", "d" + kind}) == 3);
    }
    const std::string pgn = read_text(path("c.pgn"));
    CHECK_THAT(pgn, !contains("secret-book"));
    write("tail.pgn", pgn.substr(pgn.find("[Event", 1)));
    CHECK(bots_in({"a", "tail.pgn"}) == 3);
    CHECK(bots_in({"c", "tail.pgn"}) == 2);
}

TEST_CASE_METHOD(Merging, "a bot that changed in mid-run is reported, and rated as two") {
    match("run", {"greedy", "random", "--openings", "random"});
    edit_first_bot("run",
                   "bot['earlier'] = [{'program': dict(program, hash='0'), 'last_pair': 3, "
                   "'unplayed': [2]}]");
    const json run = json_of({"resume", "run"});
    CHECK(run["changes"] == json::array({{{"name", "greedy"}, {"game", 3}}}));
    CHECK_THAT(run["warnings"].dump(), contains("changed from game 3"));
    expect(0, {"report", "run"});
    CHECK_THAT(read_text(path("run/site/data/run.js")), contains("\"changes\":[3]"));

    const json rated = json_of({"ratings", "run"});
    std::multiset<int> games_played;
    for (const json& row : rated["standings"]) games_played.insert(row["games"].get<int>());
    CHECK(games_played == std::multiset{2, 4, 6});
    CHECK(json_of({"ratings", "run.pgn"}) == rated);
}

TEST_CASE_METHOD(Merging, "every output of a match has one score, error and LOS") {
    const Command flags = GENERATE(Command{}, Command{"--score", "pair"},
                                   Command{"--first-mover", "fit"}, Command{"--anchor", "b=5"});
    const std::string opponent = GENERATE("random", "minimax");
    const json run = match(
        "run", Command{"minimax", "depth=4", "name=a", opponent, "depth=3", "name=b"} + flags);
    const json first = standing(run, "a");
    const json second = standing(run, "b");
    const double los = run["los"];
    CHECK(run["elo"].get<double>() ==
          Approx(first["elo"].get<double>() - second["elo"].get<double>()).margin(1e-3));
    CHECK(run["elo95"].get<double>() ==
          Approx(first["error95"].get<double>() + second["error95"].get<double>()));
    CHECK(run["standings"][0]["los_over_next"].get<double>() == Approx(std::max(los, 1 - los)));
    const double wins = first["wins"], draws = first["draws"], losses = first["losses"];
    CHECK(run["score"].get<double>() == Approx((wins + draws / 2) / (wins + draws + losses)));

    CHECK_THAT(expect(0, {"resume", "run"}).output,
               contains(printed("Score %.1f%%", 100 * run["score"].get<double>())) &&
                   contains(printed("%+.1f ± %.1f", run["elo"], run["elo95"])) &&
                   contains(printed("LOS %.1f%%", 100 * los)));
    expect(0, {"report", "run"});
    CHECK_THAT(read_text(path("run/site/data/run.js")),
               contains(printed("%.1f\",\"los\":\"%.1f%%", run["elo95"], 100 * los)));
}

TEST_CASE_METHOD(Merging, "nElo claims no lead that the Elo leaves open") {
    const json run = json_of(
        {"match", "minimax", "depth=3", "minimax", "depth=2", "--pairs", "4", "--seed", "2"});
    REQUIRE(run["elo"] > 0);
    REQUIRE(run["elo95"] > run["elo"]);
    CHECK(run["nelo95"] > run["nelo"]);
}

TEST_CASE_METHOD(Merging, "the score leaves out repeats, as the Elo does") {
    write("book.txt", first_position + second_position);
    const json run =
        match("run", {"minimax", "depth=2", "option.Seed=1", mock_bot(), "--openings", "book.txt"});
    const std::array<double, 5> counts = run["pentanomial"];
    const double score = (counts[1] + 2 * counts[2] + 3 * counts[3] + 4 * counts[4]) / 8;
    REQUIRE(run["duplicates"] == 1);
    CHECK(run["score"] == score);
    const std::string text = expect(0, {"resume", "run"}).output;
    CHECK_THAT(text.substr(0, text.find("Scored by")), contains(printed(" %.1f%% ", 100 * score)));
}

TEST_CASE_METHOD(Merging, "results are read as people type them") {
    const auto [wins, typed] =
        GENERATE(table<std::string, std::string>({{"wins", "1 - 0"},
                                                  {"wins", "1–0"},
                                                  {"wins", "1:0"},
                                                  {"wins", "1\u00a0-\u00a00"},
                                                  {"losses", "0 : 1"},
                                                  {"losses", "0—1"},
                                                  {"draws", "½-½"},
                                                  {"draws", "½ – ½"},
                                                  {"draws", "0.5-0.5"},
                                                  {"draws", "0,5:0,5"},
                                                  {"draws", "1/2 - 1/2"}}));
    CAPTURE(typed);
    write("a.pgn", games({{"[Result \"" + typed + "\"]", ""}, {"", "1. 0-0 0-0-0 " + typed}}));
    const json rated = json_of({"ratings", "a.pgn"});
    CHECK(standing(rated, "a")[wins] == 2);
    CHECK(rated["warnings"].empty());
}

TEST_CASE_METHOD(Merging, "tags are read in any letter case and with any quotes") {
    write("a.pgn",
          "[white \"a\"]\n[BLACK \"O'b\"]\n[result \"1-0\"]\n\n[White “a”]\n[Black ‘O'b’]\n"
          "[Result '1-0']\n\n[White a]\r[Black O'b]\r; note\r[Result 1-0]\r");
    const json rated = json_of({"ratings", "a.pgn"});
    CHECK(standing(rated, "a")["wins"] == 3);
    CHECK(standing(rated, "O'b")["losses"] == 3);
}

TEST_CASE_METHOD(Merging, "no PGN game is dropped without a word") {
    const std::string won = "[Result \"1-0\"]";
    const auto check = [&](const std::string& text, int rated_games, const std::string& warning) {
        CAPTURE(text);
        write("a.pgn", text);
        const json rated = json_of({"ratings", "a.pgn"});
        CHECK(rated["games"] == rated_games);
        CHECK_THAT(rated["warnings"].dump(), contains(warning));
    };
    const std::string cut = games({{won, "1. e4 {+0.3/12 0."}});
    const std::string plain = games({{won, "1. e4 1-0"}});
    const std::string annotated = games({{won, "1. e4 {book} 1-0"}});
    const std::string open = "1 game with a comment that is never closed (the first is at a.pgn:1)";
    check(cut + annotated + plain, 3, open);
    check(cut + plain + plain + annotated, 4, open);
    check(cut + plain, 2, open);
    check(cut.substr(0, cut.size() - 2) + annotated, 2, open);
    check(cut + "[White a]\n[Black b]\n[Result 1-0]\n1. e4 {x} 1-0\n" + plain, 3, open);
    check(cut + games({{won, "1. e4 ; a } b\n1-0"}}) + plain, 3, open);
    check(cut + plain + games({{won, "1. e4 book} 1-0"}}) + plain, 4, open);
    check(games({{won, "1. e4 {see [White \"X\"] {x} e5 [or d5] 1-0"}}) + plain, 2, "[]");
    check(cut + cut + annotated, 3, "2 games with a comment");
    check(cut + games({{"[Result \"*\"]", "*"}}) + annotated, 2,
          "player (the first is at a.pgn:7)");
    check(plain + "1. d4 d5 0-1\n", 1, "1 game with no tags (the first is at a.pgn:7)");
    for (const std::string unplayed : {"+:-", "-:+", "+/-", "- - +", "+ – -", "0-0"}) {
        const std::string tag = "[Result \"" + unplayed + "\"]";
        check(plain + games({{tag, ""}}), 1, "1 game with no result");
    }
    std::string many;
    for (int game = 0; game < 3000; ++game) many += plain;
    check(cut + many, 3001, open);
}

TEST_CASE_METHOD(Merging, "PGN in another encoding is read only when that is named") {
    const std::string latin1 = "[White \"Ni\xf1o\"][Black \"b\"] 1-0\n";
    write("latin1.pgn", latin1);
    CHECK_THAT(refusal_of({"ratings", "latin1.pgn"}),
               contains("latin1.pgn:1") && contains("--encoding"));
    CHECK(standing(json_of({"ratings", "latin1.pgn", "--encoding", "latin1"}), "Niño")["wins"] ==
          1);
    CHECK_THAT(refusal_of({"ratings", "latin1.pgn", "--encoding", "utf-8"}),
               contains("from byte 11"));
    CHECK_THAT(refusal_of({"ratings", "latin1.pgn", "--encoding", "tagalog"}),
               contains("no encoding"));

    write("draw.pgn", games({{"[Result \"\xbd-\xbd\"]", ""}, {"[Result \"1-0\"]", ""}}));
    CHECK_THAT(refusal_of({"ratings", "draw.pgn"}), contains("--encoding"));
    CHECK(json_of({"ratings", "draw.pgn", "--encoding", "latin1"})["games"] == 2);

    // Several reads long, with characters across their ends.
    std::string utf16 = "\xff\xfe";
    std::string utf8;
    for (int game = 0; game < 9000; ++game) {
        for (const char letter : latin1) (utf16 += letter) += '\0';
        utf8 += "[White \"ñññññññññññññ\"][Black \"b\"] 1-0\n";
    }
    write("utf16.pgn", utf16);
    write("utf8.pgn", utf8);
    CHECK_THAT(refusal_of({"ratings", "utf16.pgn"}), contains("--encoding"));
    CHECK(standing(json_of({"ratings", "utf16.pgn", "--encoding", "UTF-16"}), "Niño")["wins"] ==
          9000);
    CHECK(json_of({"ratings", "utf8.pgn", "--encoding", "utf-8"}) ==
          json_of({"ratings", "utf8.pgn"}));
}
