/// The final, the grades and the backup.
#include <csignal>
#include <set>

#include "tests/arena/server/served.hpp"

#ifdef SUNGKA_NATS_SERVER
#include "tests/arena/remote/nats_server.hpp"
#endif

namespace sungka::test {
namespace {

constexpr const char* says_started = "print('started', file=sys.stderr)";

std::set<std::string> openings_of(const Served& served, const std::string& query) {
    std::set<std::string> openings;
    const json list = served.get("host", "/api/games?" + query);
    for (const json& game : list["games"])
        openings.insert(
            served.get("host", "/api/games/" + id_of(game))["start"].get<std::string>());
    REQUIRE_FALSE(openings.empty());
    return openings;
}

}  // namespace

TEST_CASE("A final is unseen until it is published, and the grades have a row for each person") {
    Served served(
        "openings = 'balanced'\nrules = 'jaques,holes=5,shells=4'\ndeadline = 2099-01-01T00:00:00Z",
        "[[milestone]]\nname = 'Sweep'\nopponent = 'random'\nscore = 1\npairs = 1\n");
    served.write(
        "roster.csv",
        "id,name,team\nana,Ana,Red/Blue\nal,=Al,Red/Blue\nben,Ben,\ncy,Cy,\ndee,Dee,\neve,Eve,\n");
    served.start();
    CHECK(served.ask("host", "PUT", "/api/host/published", R"({"published":true})").status == 400);
    const std::string anas = served.enter("ana", python_entry(0));
    served.enter("eve", python_entry(0));
    served.send("host", "PUT", "/api/host/teams/eve", {{"withdrawn", true}});
    served.verdict_on(served.upload("dee", "raise SystemExit\n"));
    served.practise("ana", anas);
    served.upload("ben", python_entry(1, "sys.exit(1)"));

    const json first = served.play_final();  // it must wait for Ben's check
    CHECK(first["trial"] == true);
    CHECK(names_in(first["ranking"]) == std::vector<std::string>{"Red_Blue", "ben"});
    CHECK(names_in(first["rejected"]) == std::vector<std::string>{"dee"});
    CHECK(first["games"] == 6);
    CHECK(served.ask("ana", "GET", "/api/final").status == 404);
    CHECK(served.get("", "/api/contest")["published"] == false);
    served.await("ben", "/api/me",
                 [](const json& me) { return me["milestones"][0]["pending"] == false; });

    auto rows = served.sheet();
    CHECK(rows.size() == 6);
    CHECK(rows["ana"]["place"] == "1");
    CHECK(rows["ana"]["submission"] == anas);
    CHECK(rows["al"]["score"] == rows["ana"]["score"]);
    CHECK(rows["al"]["name"] == "'=Al");
    CHECK(rows["al"]["team"] == "Red/Blue");
    CHECK(rows["ben"]["forfeits"] == "4");
    CHECK(rows["ben"]["Sweep"] == "no");
    CHECK(rows["cy"]["reason"] == "sent nothing");
    CHECK(rows["dee"]["status"] == "rejected");
    CHECK(rows["eve"]["status"] == "withdrawn");
    for (const std::string id : {"cy", "dee", "eve"})
        CHECK((rows[id]["score"] + rows[id]["elo"] + rows[id]["vs random"]).empty());
    const Row own_sheet = served.grades("run/finals/1").at("ben");
    for (const auto& [column, value] : own_sheet) CHECK(rows["ben"].at(column) == value);

    served.send("host", "PUT", "/api/host/published", {{"published", true}});
    served.send("host", "PUT", "/api/host/teams/ben", {{"alias", "Renamed"}});
    const json published = served.get("", "/api/final");
    CHECK(published["ranking"][1]["name"] == "Renamed");
    CHECK_FALSE(holds(published.dump(), "Red"));
    CHECK(served.get("", "/api/games?kind=final&name=Renamed&result=lost")["games"].size() == 4);

    served.enter("ben", python_entry(1));
    CHECK(served.get("host", "/api/host/final")["changed"] == json::array({"ben"}));
    CHECK(served.play_final()["seed"] != first["seed"]);
    CHECK(served.get("", "/api/final") == published);
    CHECK(served.sheet()["ben"]["final"] == "2");
    CHECK(served.get("host", "/api/host/final?final=1")["ranking"] == first["ranking"]);

    std::set<std::string> all;
    std::size_t count = 0;
    for (const std::string query : {"kind=ladder", "kind=practice", "kind=milestone",
                                    "kind=final&final=1", "kind=final&final=2"}) {
        std::set<std::string> openings = openings_of(served, query);
        if (query == "kind=milestone") CHECK(openings.size() == 1);
        count += openings.size();
        all.merge(openings);
    }
    CHECK(all.size() == count);
}

TEST_CASE("A backup serves from another folder, and the other commands read the ladder") {
    Served served;
    served.start();
    const std::string anas = served.enter("ana", python_entry(0, "pass", says_started));
    const std::string game = "/api/games/" + served.first_game_of(anas);
    served.practise("ana", anas);
    served.play_final();
    const auto grades = served.sheet();
    const std::string token = served.token("ana");
    served.write("backup.tar", served.ask("host", "GET", "/api/host/backup").body);
    const json stored = served.get("", game);
    served.stop(SIGKILL);
    std::filesystem::remove_all(served.path("run"));

    served.out = "restored copy";
    std::filesystem::create_directory(served.path(served.out));
    REQUIRE(Running({"tar", "-xf", "../backup.tar"}, served.path(served.out)).wait().status == 0);
    served.start();
    CHECK(served.token("ana") == token);
    CHECK(served.get("", game) == stored);
    CHECK(served.ask("ana", "GET", game + "/log").body == "started\n");
    CHECK(served.sheet() == grades);
    CHECK(served.get("ana", "/api/games/" + served.practise("ana", anas))["termination"] ==
          "normal");
    CHECK(standing(served.play_final(), "Red")["forfeits"] == 0);

    // A damaged program is built again, and loses no game by it.
    for (const auto& built :
         std::filesystem::directory_iterator(served.path(served.out + "/built")))
        std::filesystem::resize_file(built.path() / "bot.py", 0);
    CHECK(served.get("ana", "/api/games/" + served.practise("ana", anas))["termination"] ==
          "normal");

    served.await("", "/api/standings", [](const json& now) { return now["games"] == 4; });
    const json shown = served.get("", "/api/standings");
    CHECK_FALSE(holds(served.stop(SIGTERM).errors, "partial copy"));
    CHECK(served.count_games(served.out) == 4);
    for (const json& played : served.games_of(served.out))
        CHECK(served.json_of({"rerun", served.out, "--game", id_of(played)})["same"] == true);
    CHECK(served.json_of({"analyze", served.out})["games"] == 4);
    CHECK_FALSE(std::filesystem::exists(served.path(served.out + "/private")));
    CHECK(served.count_games(served.out + "/finals/1") == 2);
    CHECK(standing(served.json_of({"ratings", served.out}), "random")["elo"] ==
          standing(shown, "random")["elo"]);
}

TEST_CASE("Level teams share a place on the ladder") {
    Served served;
    const std::string contest = read_text(served.path("contest.toml"));
    served.write("contest.toml", contest.substr(0, contest.find("[[bot]]")));
    served.start();
    served.enter("ana", python_entry(0, "pass", "ana = 1"));
    served.enter("ben", python_entry(0, "pass", "ben = 1"));
    const json rows = served.await("", "/api/standings",
                                   [](const json& now) { return now["games"] > 0; })["standings"];
    REQUIRE(rows.size() == 2);
    CHECK(rows[0]["place"] == 1);
    CHECK(rows[1]["place"] == 1);
}

#ifdef SUNGKA_NATS_SERVER
TEST_CASE("Workers play the ladder and the final, and send the logs back") {
    const NatsServer nats;
    Served served;
    served.start({"--nats", nats.url()});
    const std::string anas = served.enter("ana", python_entry(0, "pass", says_started));
    CHECK(served.get("ana", "/api/submissions/" + anas + "/games")["games"].empty());
    const Running worker = served.Arena::start(
        Command{"worker", "--nats", nats.url(), "--concurrency", "1", "--cache", "worker-cache"} +
        as_this_user());
    const std::string game = "/api/games/" + served.first_game_of(anas);
    CHECK(served.ask("ana", "GET", game + "/log").body == "started\n");
    CHECK_FALSE(served.get("", game).contains("worker"));
    CHECK(served.play_final()["games"] == 2);
    CHECK(served.games_of("run/finals/1")[0].contains("worker"));
}
#endif

}  // namespace sungka::test
