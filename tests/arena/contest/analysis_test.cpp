#include "tests/arena/contest/host.hpp"

namespace sungka::test {

TEST_CASE("A contest's analysis is private, each team gets its own, and an appeal withdraws it") {
    namespace fs = std::filesystem;
    const Host host("pairs = 2\n[[bot]]\ncommand = 'random'\n");
    host.submit("first.py", python_entry(0));
    host.submit("second.py", python_entry(1));
    host.hold();
    CHECK(!fs::exists(host.path("run/analysis.sqlite")));

    const json analysis = host.json_of({"analyze", "run"});
    CHECK(fs::status(host.path("run/analysis.sqlite")).permissions() ==
          (fs::perms::owner_read | fs::perms::owner_write));
    host.expect(0, {"analyze", "run", "--game", "1", "--nodes", "500"});  // this changes no review
    const auto moves = parse_json_lines(host.private_file("first", "analysis.jsonl"));
    CHECK(std::ssize(moves) == std::ranges::count_if(analysis["moves"], [](const json& move) {
              return move["bot"] == "first";
          }));
    for (const json& move : moves) CHECK(move["bot"] == "first");
    CHECK_THAT(host.private_file("first", "analysis.txt"),
               contains("first gave up") && contains("sungka ask BOT movetime=700 --rules"));
    CHECK_THAT(host.all_text_in("run/private/first"),
               !contains("second") && !contains(host.path()));
    CHECK(host.json_of({"suite", python() + " in/first.py", "run/private/first/mistakes.txt"},
                       1)["passed"] == 0);
    host.expect(0, {"report", "run"});
    CHECK_THAT(host.all_text_in("run/site/data"), contains("traces") && !contains("analysis"));

    // The house bot's luck follows the opening, and not the game's id.
    const auto games = host.games_of("run");
    REQUIRE(plays_in(games.back(), "random"));
    CHECK(host.json_of({"rerun", "run", "--game", games.back()["id"].dump()})["same"] == true);

    host.submit("second.py", python_entry(2));
    host.hold({"--replace", "second"});
    for (const char* name : {"analysis.txt", "analysis.jsonl", "mistakes.txt"})
        CHECK(host.private_file("first", name).empty());
    CHECK_THAT(host.expect(0, {"analyze", "run"}).errors, contains("Judging 8 games"));
}

}  // namespace sungka::test
