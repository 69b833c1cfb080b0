/// The server is killed, and its disk fills up.
#include <sys/resource.h>

#include <csignal>
#include <future>
#include <set>
#include <thread>

#include "arena/submission/archive_writer.hpp"
#include "tests/arena/server/served.hpp"

namespace sungka::test {

TEST_CASE("A killed server keeps every upload that has a receipt, and doubles no game") {
    Served served("ladder-pairs = 12");
    served.start();
    const std::string anas = served.enter("ana", python_entry(0));
    std::map<std::string, std::string> receipts;  // the bytes, by id
    std::map<std::string, json> seen;
    for (int round = 0; round < 5; ++round) {
        const Headers ben{{"Authorization", "Bearer " + served.token("ben")}};
        auto uploads = std::async(std::launch::async, [&, port = served.port] {
            for (int count = 0; count < 12; ++count) {
                const std::string bytes =
                    std::to_string(100 * round + count) + std::string(200'000, '.');
                const Reply reply =
                    fetch(port, "POST", "/api/submissions?filename=notes.pdf", ben, bytes);
                if (reply.status == 202 && json::accept(reply.body))
                    receipts[id_of(json::parse(reply.body))] = bytes;
            }
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(10 + 25 * round * round));
        const json list = served.get("", "/api/games");
        for (const json& game : list["games"]) seen.emplace(id_of(game), game);
        served.stop(SIGKILL);
        uploads.get();
        served.start();
    }
    receipts[id_of(served.upload("ben", "last", "notes.pdf"))] = "last";
    for (const auto& [id, bytes] : receipts)
        CHECK((served.ask("ben", "GET", "/api/submissions/" + id + "/source").body == bytes));
    served.await("host", "/api/host/overview",
                 [](const json& now) { return now["queue"].empty(); });

    served.await("", "/api/standings", [](const json& now) { return now["games"] == 24; });
    const json list = served.get("", "/api/games");
    std::set<json> openings;
    for (const json& game : list["games"]) {
        CHECK(seen.emplace(id_of(game), game).first->second == game);
        CHECK(game["termination"] == "normal");
        openings.insert(served.get("", "/api/games/" + id_of(game))["start"]);
    }
    CHECK(seen.size() == 24);
    CHECK(openings.size() == 12);
    const json earlier = served.get("", "/api/games?before=" + id_of(list["games"][2]));
    CHECK(earlier["games"] ==
          json(std::vector<json>(list["games"].begin() + 3, list["games"].end())));
}

TEST_CASE("A final that is killed goes on with the same field") {
    Served served("pairs = 4");
    served.start();
    const std::string bens = served.enter("ben", python_entry(0, "time.sleep(0.01)"));
    served.enter("cy", python_entry(1));
    served.send("host", "POST", "/api/host/final");
    served.await("host", "/api/host/final", [](const json& now) { return now["games"] > 0; });
    served.upload("ben", python_entry(2));
    served.stop(SIGKILL);
    served.start();
    const json final = served.await("host", "/api/host/final",
                                    [](const json& now) { return now["finished"] == true; });
    CHECK(final["final"] == 1);
    CHECK(final["games"] == 24);
    CHECK(served.get("host", "/api/games?kind=final")["games"].size() == 24);
    CHECK(served.sheet()["ben"]["submission"] == bens);
    CHECK(served.sheet()["ben"]["forfeits"] == "0");
}

TEST_CASE("A full disk gives 503 and a line for the host, and no receipt") {
    Served served;
    served.start();
    const auto limit_files = [&](rlim_t bytes) {
        const rlimit limit{bytes, RLIM_INFINITY};
        REQUIRE(::prlimit(served.process().id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
    };
    // The first is too large for its own file. The second fails in the store.
    limit_files(8192);
    for (const std::string& bytes : {std::string(100'000, '#'), python_entry(0)}) {
        const Reply reply = served.ask("ben", "POST", "/api/submissions?filename=bot.py", bytes);
        CHECK(reply.status == 503);
        CHECK_FALSE(holds(reply.error(), served.path()));
    }
    CHECK(served.ask("host", "PUT", "/api/host/teams/ben", R"({"alias":"Lost"})").status == 503);
    const json me = served.get("ben", "/api/me");
    CHECK(me["submissions"].empty());
    CHECK(me["alias"] != "Lost");
    CHECK(std::filesystem::is_empty(served.path("run/uploads")));
    CHECK(
        holds(served.process().errors_so_far(), "POST /api/submissions has failed: cannot write"));
    CHECK_FALSE(served.get("host", "/api/host/overview")["health"]["problems"].empty());

    // This one is stored, and then has no room to be unpacked.
    limit_files(8 << 20);
    const std::string zip =
        arena::zip_of({{"bot.py", python_entry(0)}, {"table.bin", std::string(9 << 20, '\0')}}, "");
    const json receipt = served.upload("ben", zip, "bot.zip");
    served.await("ben", "/api/submissions/" + id_of(receipt),
                 [](const json& now) { return now["delay"].is_string(); });
    limit_files(RLIM_INFINITY);
    CHECK(served.verdict_on(receipt)["status"] == "passed");
    CHECK(served.get("", "/api/games/" + served.first_game_of(id_of(receipt)))["termination"] ==
          "normal");
}

}  // namespace sungka::test
