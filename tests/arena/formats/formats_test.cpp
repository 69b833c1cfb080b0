#include <csignal>
#include <filesystem>
#include <map>

#include "tests/support/arena.hpp"
#include "tests/support/paths.hpp"

using namespace sungka::test;

namespace {

/// Five bots, seeded worst first.
const char* const field = R"(
seed = "formats"
depth = 1
[[bot]]
command = "random"
[[bot]]
command = "random"
[[bot]]
command = "greedy"
[[bot]]
command = "minimax"
[[bot]]
name = "deep"
command = "minimax"
depth = 5
)";

const char* const both_parameters = R"(
[[parameter]]
name = "Whole"
start = 20
min = 0
max = 100
[[parameter]]
name = "Real"
type = "float"
start = 0.8
min = 0
max = 1
)";

/// Put before a Python bot. While there is a file "fuse", the bot waits after 10 games in all, so
/// that its run cannot end before it is killed.
const char* const fuse = R"(
import os, sys, time
def lines():
    for line in sys.__stdin__:
        if line.startswith("uginewgame") and os.path.exists("fuse"):
            with open("fuse", "a") as fuse:
                fuse.write("x")
            if os.path.getsize("fuse") > 10:
                time.sleep(200)
        yield line
sys.stdin = lines()
)";

std::string peaked_bot() {
    return build_path("tests/peaked_bot");
}

std::string tuning_file(const std::string& parameters = both_parameters) {
    return "seed = 'formats'\ndepth = 1\n[[bot]]\ncommand = ['" + peaked_bot() + "']\n" +
           parameters;
}

std::vector<std::string> names_in(const json& rows) {
    std::vector<std::string> names;
    for (const json& row : rows) names.push_back(row["name"]);
    return names;
}

/// Who played each game, from where, and how.
std::string courses_of(const Arena& arena, const std::string& run) {
    std::string text;
    for (const json& game : arena.games_of(run)) {
        for (const char* key : {"south", "north", "start", "moves"}) text += game[key].dump();
    }
    return text;
}

}  // namespace

TEST_CASE_METHOD(Arena, "a run of any format that is killed twice ends as an unbroken one") {
    write("fused.py", fuse + read_text(source_path("configs/examples/tunable_bot.py")));
    const std::string bot = "[[bot]]\ncommand = ['" + python() + "', '-S', 'fused.py']\n";
    // As the first seed it has a bye in a knockout, so that too is killed past its first round.
    std::string with_bot = field;
    write("field.toml", with_bot.insert(with_bot.find("[[bot]]"), bot));
    write("tune.toml", "seed = 'formats'\ndepth = 1\n" + bot +
                           "[[parameter]]\nname = 'Shells'\nstart = 0\nmin = -9\nmax = 9\n");
    const auto tournament = [](const char* format, const char* pairs) {
        return Command{"tournament", "field.toml", "--format", format, "--pairs", pairs};
    };
    const Command command =
        GENERATE_COPY(tournament("round-robin", "3"), tournament("gauntlet", "3"),
                      tournament("swiss", "3"), tournament("knockout", "12"),
                      tournament("ladder", "12") + Command{"--batch", "4", "--score", "pair"},
                      Command{"tune", "tune.toml", "--pairs", "20", "--batch", "3"}) +
        Command{"--rules", "holes=5,shells=3", "--ready-timeout", "300"};
    CAPTURE(command);
    const json whole = json_of(command + Command{"--out", "whole", "--concurrency", "1"});
    CHECK(json_of(command + Command{"--dry-run"})["games"] == whole["games"]);

    int stored = 0;
    for (const Command& go : {command + Command{"--out", "broken"}, Command{"resume", "broken"}}) {
        write("fuse", "");
        Running broken = start(go + Command{"--concurrency", "3"});
        REQUIRE(eventually(
            [&] { return read_text(path("fuse")).size() > 10 && count_games("broken") > stored; }));
        broken.signal(SIGKILL);
        REQUIRE(broken.wait().status == 128 + SIGKILL);
        stored = count_games("broken");
    }
    CHECK(stored < whole["games"]);

    std::filesystem::remove(path("fuse"));
    const json resumed = json_of({"resume", "broken", "--concurrency", "2"});
    CHECK(courses_of(*this, "broken") == courses_of(*this, "whole"));
    for (const char* outcome : {"swiss", "knockout", "tuning"}) {
        CHECK(resumed.value(outcome, json()) == whole.value(outcome, json()));
    }
}

TEST_CASE_METHOD(Arena, "a run's plan.toml repeats each adaptive format") {
    write("field.toml", field);
    write("tune.toml", tuning_file());
    const Command command = GENERATE(
        Command{"tournament", "field.toml", "--format", "swiss", "--rounds", "2", "--pairs", "1"},
        Command{"tournament", "field.toml", "--format", "ladder", "--batch", "3", "--pairs", "4"},
        Command{"tune", "tune.toml", "--batch", "3", "--horizon", "7", "--pairs", "20"});
    expect(0, command + Command{"--out", "first"});
    expect(0, {command[0], "first/plan.toml", "--out", "second"});
    CHECK(courses_of(*this, "first") == courses_of(*this, "second"));
}

TEST_CASE_METHOD(Arena, "a gauntlet plays the first bot against each other, and is extended") {
    write("field.toml", field);
    expect(0, {"tournament", "field.toml", "--format", "gauntlet", "--pairs", "2", "--out", "run"});
    CHECK(json_of({"resume", "run", "--pairs", "5"})["games"] == 40);
    std::map<std::string, std::vector<json>> starts_by_opponent;
    for (const json& game : games_of("run")) {
        REQUIRE((game["south"] == "random") != (game["north"] == "random"));
        starts_by_opponent[game[game["south"] == "random" ? "north" : "south"]].push_back(
            game["start"]);
    }
    CHECK(starts_by_opponent.size() == 4);
    for (const auto& opponent : starts_by_opponent) {
        CHECK(opponent.second == starts_by_opponent.at("deep"));
    }
}

TEST_CASE_METHOD(Arena, "every format scores by the pair when asked") {
    write("field.toml", field);
    const std::string format = GENERATE("gauntlet", "swiss", "knockout", "ladder");
    CAPTURE(format);
    const json results = json_of({"tournament", "field.toml", "--format", format, "--pairs", "4",
                                  "--score", "pair", "--rules", "arcadia-round"});
    CHECK(results["scoring"] == "pair");
    for (const json& row : results["standings"]) {
        const int pairs = row["games"].get<int>() / 2;
        CHECK(row["wins"].get<int>() + row["draws"].get<int>() + row["losses"].get<int>() == pairs);
    }
    if (format != "swiss" && format != "knockout") return;
    const json& round = results[format]["rounds"][0];
    const json& scores = (format == "swiss" ? round["encounters"][0] : round[1])["scores"];
    CHECK(scores[0].get<double>() + scores[1].get<double>() == 4);
}

TEST_CASE_METHOD(Arena, "a Swiss's standings are its table") {
    write("field.toml", field);
    const json results = json_of({"tournament", "field.toml", "--format", "swiss", "--rounds", "1",
                                  "--pairs", "10", "--out", "run"});
    // The ratings would put the bot with the bye last, as it has no games.
    CHECK(results["swiss"]["rounds"][0]["bye"] == "deep");
    CHECK(names_in(results["standings"]) == names_in(results["swiss"]["table"]));
    CHECK(results["standings"][2]["name"] == "deep");
    CHECK_THAT(expect(0, {"resume", "run"}).output, contains("Buchholz"));
    CHECK_THAT(refusal_of({"resume", "run", "--pairs", "20"}), contains("cannot extend a swiss"));
}

TEST_CASE_METHOD(Arena, "a knockout names its winner") {
    write("field.toml", field);
    const json results = json_of(
        {"tournament", "field.toml", "--format", "knockout", "--pairs", "10", "--out", "run"});
    CHECK(results["knockout"]["winner"] == "deep");
    CHECK(results["knockout"]["rounds"][0][0]["decided_by"] == "bye");
    CHECK(results["standings"][0]["name"] == "deep");
    CHECK_THAT(expect(0, {"resume", "run"}).output, contains("The winner is deep."));
    CHECK_THAT(refusal_of({"resume", "run", "--pairs", "20"}), contains("cannot extend a knock"));
}

TEST_CASE_METHOD(Arena, "more pairs extend a ladder") {
    write("field.toml", field);
    expect(0, {"tournament", "field.toml", "--format", "ladder", "--pairs", "3", "--out", "run"});
    const auto before = courses_of(*this, "run");
    const json results = json_of({"resume", "run", "--pairs", "20"});
    CHECK(results["games"] == 160);
    CHECK(results["standings"][0]["name"] == "deep");
    CHECK(courses_of(*this, "run").starts_with(before));
}

TEST_CASE_METHOD(Arena, "a ladder places a newcomer, and keeps the games of a retired bot") {
    write("field.toml", field);
    expect(0, {"tournament", "field.toml", "--format", "ladder", "--pairs", "10", "--anchor",
               "greedy=1000", "--out", "run"});
    const auto before = courses_of(*this, "run");
    const json greedy = standing(json_of({"resume", "run"}), "greedy");

    const json results =
        json_of({"resume", "run", "--add", "minimax", "depth=4", "--retire", "greedy"});
    CHECK(results["games"] == 100);
    CHECK(courses_of(*this, "run").starts_with(before));
    CHECK(standing(results, "minimax-2")["games"] >= 14);
    CHECK(standing(results, "minimax-2")["elo"] > standing(results, "random")["elo"]);
    CHECK(standing(results, "greedy")["games"] == greedy["games"]);
    CHECK(standing(results, "greedy")["elo"] == 1000);
    CHECK(results["retired"] == json{"greedy"});
    CHECK_THAT(expect(0, {"resume", "run"}).output, contains("still counted: greedy\n"));
    CHECK(json_of({"tournament", "run/plan.toml"})["standings"].size() == 5);
}

TEST_CASE_METHOD(Arena, "a bot that was rebuilt while a ladder stood still enters as a newcomer") {
    const std::string bot = read_text(source_path("configs/examples/tiny_bot.py"));
    write("mine.py", bot);
    const std::string mine = python() + " mine.py";
    write("field.toml",
          "depth = 1\n[[bot]]\ncommand = 'random'\n[[bot]]\ncommand = 'greedy'\n"
          "[[bot]]\ncommand = " +
              json(mine).dump());
    Running first = start(
        {"tournament", "field.toml", "--format", "ladder", "--pairs", "100000", "--out", "run"});
    REQUIRE(eventually([&] { return count_games("run") > 0; }));
    first.signal(SIGKILL);
    first.wait();
    const int stored = count_games("run");

    write("mine.py", bot + "# changed\n");
    CHECK_THAT(refusal_of({"resume", "run", "--add", mine}), contains("mine.py"));
    Running second = start({"resume", "run", "--add", mine, "--retire", "mine", "--json"});
    REQUIRE(eventually([&] { return count_games("run") > stored + 100; }));
    second.signal(SIGINT);
    const Finished stopped = second.wait();
    CHECK(stopped.status == 128 + SIGINT);
    CHECK(standing(parse_json(stopped.output), "mine-2")["games"] > 0);
}

TEST_CASE_METHOD(Arena, "a change of field that is refused leaves the ladder as it was") {
    write("field.toml", field);
    const Command run{"tournament", "field.toml", "--pairs", "1", "--out"};
    expect(0, run + Command{"robin"});
    CHECK_THAT(refusal_of({"resume", "robin", "--add", "greedy"}), contains("only a ladder"));

    const json before = json_of(run + Command{"run", "--format", "ladder"});
    const auto refusal = [&](const Command& words) {
        return refusal_of(Command{"resume", "run"} + words);
    };
    CHECK_THAT(refusal({"--add"}), contains("--add takes a bot"));
    CHECK_THAT(refusal({"--add", "minimax"}), contains("give this one its own"));
    CHECK_THAT(refusal({"--add", "minimax", "depth=5"}), contains("already in the ladder"));
    CHECK_THAT(refusal({"--add", mock_bot("crash on=ugi"), "depth=1"}), contains("out of cheese"));
    CHECK_THAT(refusal({"--retire", "deeep"}), contains("did you mean"));
    CHECK_THAT(refusal({"--retire", "deep", "--retire", "greedy", "--retire", "random", "--retire",
                        "minimax"}),
               contains("fewer than 2"));
    CHECK(json_of({"resume", "run"}) == before);
}

TEST_CASE_METHOD(Arena, "an anchor holds in every format") {
    write("field.toml", field);
    const std::string format = GENERATE("gauntlet", "swiss", "knockout", "ladder");
    CAPTURE(format);
    const json results = json_of(
        {"tournament", "field.toml", "--format", format, "--pairs", "4", "--anchor", "random=500"});
    CHECK(standing(results, "random")["elo"] == 500);
    CHECK(standing(results, "deep")["elo"] > 600);
    CHECK(standing(results, "deep")["group"] == standing(results, "random")["group"]);
}

TEST_CASE_METHOD(Arena, "an extended tuning run is a longer one with the same horizon") {
    write("tune.toml", tuning_file());
    expect(0, {"tune", "tune.toml", "--pairs", "21", "--out", "short"});
    CHECK(json_of({"resume", "short", "--pairs", "50"})["tuning"] ==
          json_of({"tune", "tune.toml", "--pairs", "50", "--horizon", "21"})["tuning"]);
}

TEST_CASE_METHOD(Arena, "tuning finds a known optimum, and its values can be pasted") {
    write("tune.toml", tuning_file());
    const std::string scoring = GENERATE("game", "pair");
    CAPTURE(scoring);
    const json tuning =
        json_of({"tune", "tune.toml", "--pairs", "400", "--score", scoring})["tuning"];
    CHECK(tuning["parameters"][0]["value"].get<int>() == Approx(70).margin(10));
    CHECK(tuning["parameters"][1]["value"].get<double>() == Approx(0.25).margin(0.1));

    const std::string words = tuning["arguments"];
    const std::size_t space = words.find(' ');
    CHECK(json_of({"match", peaked_bot(), words.substr(0, space), words.substr(space + 1),
                   peaked_bot(), "--pairs", "50", "--depth", "1", "--seed", "1"})["elo"] > 100);
    write("pasted.toml", tuning_file(tuning["toml"]) + "\n[[bot]]\ncommand = 'random'\n");
    expect(0, {"tournament", "pasted.toml", "--pairs", "1"});
}

TEST_CASE_METHOD(Arena, "tuning pairs from one opening are not repeats") {
    write("tune.toml",
          "[[bot]]\ncommand = " + json(mock_bot()).dump() +
              "\n[[parameter]]\nname = 'Move Overhead'\nstart = 5\nmin = 0\nmax = 10\n");
    const json results =
        json_of({"tune", "tune.toml", "--pairs", "5", "--openings", "start", "--depth", "1"});
    CHECK(results["games"] == 10);
    CHECK(results["duplicates"] == 0);
    CHECK(results["tuning"]["arguments"] == "'option.Move Overhead=5'");
    CHECK(results["tuning"]["toml"] == "options = { \"Move Overhead\" = 5 }");
}

TEST_CASE_METHOD(Arena, "bad settings of a format are refused, with their cause") {
    const auto refusal = [&](const std::string& parameter) {
        return refusal_of({"tune", write("tune.toml", tuning_file("[[parameter]]\n" + parameter))});
    };
    const std::string whole = "name = 'Whole'\nstart = 1\nmin = 0\n";
    CHECK_THAT(refusal(whole), contains("tune.toml:5: this parameter has no max"));
    CHECK_THAT(refusal(whole + "max = 0"), contains("max must be more than min"));
    CHECK_THAT(refusal(whole + "max = 2.5"), contains("add type = \"float\""));
    CHECK_THAT(refusal(whole + "max = 101"), contains("from 0 to 100, not \"101\""));
    CHECK_THAT(refusal(whole + "max = 5\n[[parameter]]\n" + whole + "max = 5"), contains("twice"));
    CHECK_THAT(refusal("name = 'Whol'\nstart = 1\nmin = 0\nmax = 5"), contains("did you mean"));

    write("field.toml", field);
    CHECK_THAT(refusal_of({"tune", "field.toml"}), contains("one [[bot]], not 5"));
    CHECK_THAT(refusal_of({"tournament", "field.toml", "--rounds", "3"}), contains("format swiss"));
    CHECK_THAT(refusal_of({"tournament", "field.toml", "--format", "tune"}),
               contains("sungka tune"));
}

TEST_CASE_METHOD(Arena, "the example of each format runs") {
    const auto games_in = [&](const char* command, const std::string& name, const Command& flags) {
        const std::string file = source_path("configs/examples/" + name + ".toml");
        return json_of(Command{command, file, "--pairs", "1"} + flags)["games"];
    };
    CHECK(games_in("tournament", "gauntlet", {}) == 8);
    CHECK(games_in("tournament", "swiss", {}) == 24);
    CHECK(games_in("tournament", "swiss", {"--format", "knockout"}) == 12);
    CHECK(games_in("tournament", "knockout", {}) == 10);
    CHECK(games_in("tournament", "ladder", {}) == 22);
    CHECK(games_in("tune", "tune", {}) == 2);
}
