/// Replacing one entrant. A game that stands keeps its very times, which no replay would match.
#include "tests/arena/contest/host.hpp"

namespace sungka::test {
namespace {

std::vector<json> without(std::vector<json> games, const std::string& name) {
    std::erase_if(games, [&](const json& game) { return plays_in(game, name); });
    for (json& game : games) {
        game.erase("id");
        game.erase("pair");
    }
    return games;
}

void submit_field(const Host& host, const std::string& appellant) {
    host.submit("first.py", python_entry(0));
    host.submit("second.py", python_entry(1));
    host.submit("appellant.py", appellant);
}

const char* const two_pairs = "pairs = 2\n[[bot]]\ncommand = 'greedy'\n";

}  // namespace

TEST_CASE("An appeal replays one entrant's games and no others") {
    const std::string format = GENERATE("round-robin", "swiss", "ladder");
    CAPTURE(format);
    const Host host(two_pairs);
    submit_field(host, python_entry(2, "sys.exit('OLDWORDS')"));
    const json before = host.hold({"--format", format});
    const auto games = host.games_of("run");
    const std::string old_hash = host.grades().at("appellant").at("hash");
    CHECK(standing(before, "appellant")["forfeits"] > 0);

    host.submit("appellant.py", python_entry(2));
    host.submit("first.py", "a change that nobody appealed for");
    const json after = host.hold({"--replace", "appellant"});
    CHECK(after["games"] == before["games"]);
    CHECK(standing(after, "appellant")["forfeits"] == 0);
    CHECK(without(host.games_of("run"), "appellant") == without(games, "appellant"));
    CHECK(host.games_of("run/before-appeal-1") == games);
    CHECK(host.grades("run/before-appeal-1").at("appellant").at("hash") == old_hash);
    CHECK(host.grades().at("appellant").at("replaces") == old_hash);
    CHECK_THAT(host.all_text_in("run/private/appellant"), !contains("OLDWORDS"));
}

TEST_CASE("A rejected submission gets its games on appeal") {
    const std::string format = GENERATE("round-robin", "gauntlet", "ladder");
    CAPTURE(format);
    const Host host(two_pairs);
    submit_field(host, "def (");
    host.hold({"--format", format});
    const auto games = host.games_of("run");

    host.submit("appellant.py", python_entry(2));
    const json after = host.hold({"--replace", "appellant"});
    CHECK(after["rejected"].empty());
    CHECK(after["games"] ==
          host.json_of(Host::contest({"--format", format, "--dry-run"}))["games"]);
    auto others = without(host.games_of("run"), "appellant");
    if (format == "ladder") others.resize(games.size());  // it goes on, with a larger budget
    CHECK(others == without(games, "appellant"));
    CHECK(!host.grades().at("appellant").at("vs greedy").empty());
    host.expect(0, {"verify", "run"});
}

TEST_CASE("In a knockout a later tie stands, unless the appeal changes who is in it") {
    const Host host("format = 'knockout'\npairs = 1\n");
    for (const std::string name : {"first", "second", "third", "fourth"}) {
        host.submit(name + ".py", python_entry(0));
    }
    // They all play alike, so the better seed wins each tie.
    const json first_tie = host.hold()["knockout"]["rounds"][0][0]["bots"];
    const std::string victor = first_tie[0];
    const std::string appellant = first_tie[1];
    const auto games = host.games_of("run");
    host.hold({"--replace", appellant});
    CHECK(without(host.games_of("run"), appellant) == without(games, appellant));

    // The hole nearest the store beats the farthest from this seed's opening.
    host.submit(appellant + ".py", python_entry(-1));
    const json after = host.hold({"--replace", appellant});
    const auto now = host.games_of("run");
    REQUIRE(after["knockout"]["rounds"][0][0]["winner"] == appellant);
    REQUIRE(now.size() == 6);
    CHECK((now[2] == games[2] && now[3] == games[3]));
    CHECK((plays_in(now[5], appellant) && !plays_in(now[5], victor)));
}

TEST_CASE("An appeal that fails changes nothing") {
    const Host host(two_pairs);
    submit_field(host, python_entry(2));
    host.submit("broken.py", "def (");
    const json before = host.hold({"--format", "swiss"});
    const auto refusal = [&](const Command& flags) {
        return host.refusal_of(Host::contest(flags));
    };
    CHECK_THAT(refusal({"--replace", "apellant"}), contains("\"appellant\""));
    CHECK_THAT(refusal({"--replace", "appellant", "--tc", "9"}), contains("cannot go with"));
    CHECK_THAT(refusal({"--replace", "broken"}), contains("afresh"));
    CHECK_THAT(refusal({}), contains("already holds a run"));
    CHECK_THAT(host.expect(2, {"resume", "run", "--add", "random"}).errors, contains("--replace"));

    host.submit("appellant.py", "def (");
    const json answer = host.json_of(Host::contest({"--replace", "appellant"}), 1);
    CHECK(answer["rejected"][0]["name"] == "appellant");
    CHECK_THAT(host.private_file("appellant", "appeal.log"), contains("SyntaxError"));
    CHECK(host.json_of({"resume", "run"}) == before);
}

}  // namespace sungka::test
