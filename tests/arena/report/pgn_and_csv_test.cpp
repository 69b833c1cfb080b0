#include <algorithm>

#include "engine/text.hpp"
#include "tests/support/arena.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

const std::string clean = R"([White "a"]
[Black "b"]
[Result "1-0"]

1-0

[White "b"]
[Black "a"]
[Result "1/2-1/2"]

1/2-1/2

[White "a"]
[Black "b"]
[Result "0-1"]

0-1
)";

/// The same three games, with all that could mislead a reader.
const std::string annotated = R"(% [White "escaped"]
Games of the week
-----------------
[Event "The "Big" Open"]
[Site "C:\games\"]
[Annotator "says \"]\" [White \"x\"]"]
[White "a"]
[WhiteElo "2000"]
[Black "b"]
[Result "1-0"]
[Margin "wide"]

1. e4 {0-1 is threatened;
[White "in a comment"]
[%clk 0:01:00] ( } e5 $1 (1... c5 (1... e6 0-1) 2. Nf3 {)} *) 2. O-O 0-0-0 ; 0-1 { [
3. e2-e4!? 1-0 {resigns}
[Black "a"] [ White  "b " ]
1.d4{book}d5 1/2-1/2 [White "a"][Black "b"][Result "*"] 40.Kh1 0-1)";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// The rows as Python's csv module reads them.
json csv_rows(const std::string& csv) {
    const std::string script =
        "import csv,json,sys;print(json.dumps([*csv.DictReader(sys.stdin)]))";
    return parse_json(Running({python(), "-X", "utf8", "-c", script}, "/", csv).wait().output);
}

}  // namespace

TEST_CASE_METHOD(Arena, "PGN as other tools write it reads like a clean file") {
    const std::string tags_only =
        replaced(replaced(replaced(clean, "\n1-0\n\n", ""), "\n1/2-1/2\n\n", ""), "\n0-1\n", "");
    write("clean.pgn", clean);
    const json expected = json_of({"ratings", "clean.pgn"});
    CHECK(expected["games"] == 3);
    for (const std::string& text :
         {annotated, tags_only, "\ufeff" + replaced(annotated, "\n", "\r\n"),
          replaced(clean, "\n", " \t\n\n"), replaced(clean, "\n", "\r"),
          replaced(clean, "1/2-1/2", "½-½"), replaced(clean, "\n[White", "\n\ufeff[White")}) {
        CAPTURE(text);
        write("real.pgn", text);
        CHECK(json_of({"ratings", "real.pgn"}) == expected);
    }
}

TEST_CASE_METHOD(Arena, "PGN games that cannot be rated are counted in a warning") {
    write("games.pgn", clean + "[White \"c\"][Black \"a\"][Result \"*\"] 1. e4 *\n" +
                           "[White \"?\"][Black \"a\"] 1-0\n[White \"d\"][Black \"d\"] 1-0\n");
    const json rated = json_of({"ratings", "games.pgn"});
    CHECK(rated["games"] == 3);
    CHECK(rated["standings"].size() == 2);
    CHECK_THAT(rated["warnings"].dump(),
               contains("2 games with no result") && contains("1 game with one bot in both seats"));
}

TEST_CASE_METHOD(Arena, "bad PGN is refused with its place and cause") {
    const auto refusal = [&](const std::string& text) {
        write("bad.pgn", text);
        return refusal_of({"ratings", "bad.pgn"});
    };
    CHECK_THAT(refusal(clean + "[White \"cut sho"), contains("bad.pgn:18: ") && contains("tag"));
    CHECK_THAT(refusal(replaced(clean, "[Black \"a\"]\n", "")),
               contains("line 7: it has no Black"));
    CHECK_THAT(refusal(replaced(clean, "\"0-1\"", "\"2-0\"")), contains("not \"2-0\""));
    CHECK_THAT(refusal(replaced(clean, "\n0-1", "\n1-0")), contains("its moves end in 1-0"));
    CHECK_THAT(refusal("\n{ open\n" + clean), contains("comment from line 2 is not closed"));
    CHECK_THAT(refusal(std::string("\xff\xfe[\0W\0", 6)), contains("not text in UTF-8"));
    CHECK_THAT(refusal(std::string(2'000'000, 'x')), contains("longer than"));
    CHECK_THAT(refusal(""), contains("holds no PGN game"));
    CHECK_THAT(refusal("[White \"a\"][Black \"b\"] *"), contains("no game to rate"));
    CHECK_THAT(refusal_of({"ratings", "absent.pgn"}), contains("absent.pgn"));
    CHECK_THAT(refusal_of({"ratings"}), contains("--help"));

    const std::string own = "[White \"a\"][Black \"b\"][Variant \"sungka\"][Rules \"jaques\"]";
    CHECK_THAT(refusal(own + "[Margin \"-4\"] 1-0"), contains("does not fit its Result"));
    CHECK_THAT(refusal(own + "[Margin \"99\"] 1-0"), contains("Margin"));
    CHECK_THAT(refusal(own + "[Pair \"1\"][Margin \"2\"] 1-0"), contains("no Opening tag"));

    std::string crowd;
    for (int bot = 0; bot < 100'000; ++bot) {
        crowd += "[White \"a\"][Black \"" + std::to_string(bot) + "\"] 1-0\n";
    }
    CHECK_THAT(refusal(crowd), contains("more than 100000 bots"));
}

TEST_CASE_METHOD(Arena, "PGN and CSV hold the games of the JSON lines") {
    expect(0, {"match", "greedy", "random", "--rules", "jaques-series", "--pairs", "4", "--score",
               "pair", "--out", "run"});
    const std::vector<json> games = games_of("run");
    const std::string pgn =
        replaced(expect(0, {"export", "run", "--format", "pgn"}).output, "\n\n", "\f");
    const auto sections = split(pgn, '\f');
    const json rows = csv_rows(expect(0, {"export", "run", "--format", "csv"}).output);
    REQUIRE(rows.size() == 8);
    REQUIRE(sections.size() == 2 * 8 + 1);
    for (std::size_t index = 0; index < games.size(); ++index) {
        const json& game = games[index];
        const std::string moves(
            trim(replaced(replaced(replaced(game["moves"].dump(), ",", " "), "[", ""), "]", "")));
        for (const auto& field : rows[index].items()) {
            const json& value = game.at(field.key());
            CHECK(field.value() == (field.key() == "moves" ? json(moves)
                                    : value.is_string()    ? value
                                                           : json(value.dump())));
        }

        const std::string result = game["winner"] == "south"   ? "1-0"
                                   : game["winner"] == "north" ? "0-1"
                                                               : "1/2-1/2";
        const auto tags = split(sections[2 * index], '\n');
        const auto has_tag = [&](const std::string& name, const std::string& value) {
            const std::string tag = ('[' + name).append(" \"").append(value).append("\"]");
            return std::ranges::count(tags, tag) == 1;
        };
        CHECK(has_tag("White", game["south"]));
        CHECK(has_tag("Black", game["north"]));
        CHECK(has_tag("Result", result));
        CHECK(has_tag("Rules", game["rules"]));
        CHECK(has_tag("Opening", game["start"]));
        CHECK(has_tag("Pair", game["pair"].dump()));
        CHECK(has_tag("Margin", game["margin"].dump()));
        CHECK(has_tag("Scoring", "pair"));
        const std::string movetext(sections[2 * index + 1]);
        CHECK(replaced(movetext, "\n", " ") == std::string(moves).append(" ").append(result));
        CHECK(
            std::ranges::all_of(split(movetext, '\n'), [](auto line) { return line.size() < 80; }));
    }
}

TEST_CASE_METHOD(Arena, "names stay text in PGN, CSV and the ratings") {
    const std::string formula = "=1+1,\"]\\";
    expect(0, {"match", "greedy", "name=" + formula, "random", "name=<b>\x1b[2J\n{ñ", "--pairs",
               "2", "--out", "run"});
    const std::string pgn = expect(0, {"export", "run", "--format", "pgn"}).output;
    const std::string csv = expect(0, {"export", "run", "--format", "csv"}).output;
    write("run.pgn", pgn);
    CHECK_THAT(pgn, contains(R"([White "=1+1,\"]\\"])"));
    CHECK(csv_rows(csv).at(0)["south"] == "'" + formula);
    CHECK(csv_rows(csv).at(0)["north"] == "<b>\\x1b[2J\\x0a{ñ");

    const json both = json_of({"ratings", "run", "run.pgn"});
    CHECK(both["standings"].size() == 2);
    CHECK(standing(both, formula)["games"] == 8);
    write("raw.pgn", "[White \"\x1b[2J\"][Black \"b\"] 1-0");
    CHECK(json_of({"ratings", "raw.pgn"})["games"] == 1);
    CHECK_THAT(pgn + csv + expect(0, {"ratings", "run", "raw.pgn"}).output, !contains("\x1b"));
}
