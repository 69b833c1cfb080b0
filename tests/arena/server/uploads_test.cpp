/// Uploads, versions, deadlines and the roster.
#include <csignal>

#include "arena/base/digest.hpp"
#include "arena/submission/archive_writer.hpp"
#include "tests/arena/server/served.hpp"

namespace sungka::test {
namespace {

constexpr const char* long_ago = "2020-01-01T00:00:00+08:00";

void set_deadline(const Served& served, const std::string& team, const json& deadline) {
    served.send("host", "PUT", "/api/host/teams/" + team, {{"deadline", deadline}});
}

}  // namespace

TEST_CASE("An upload gets a receipt and then a verdict, and a repeat is the same upload") {
    Served served("deadline = 2099-03-01T23:59:00+08:00\nwelcome = 'welcome.md'");
    served.write("welcome.md",
                 "\ufeff# Hi\r\n<script>alert(1)</script>\r\n\r\n[x](javascript:alert(1))\r\n");
    served.start();
    const json contest = served.get("", "/api/contest");
    CHECK(contest["deadline"] == "2099-03-01T15:59:00+00:00");
#ifdef SUNGKA_WITHOUT_CMARK
    CHECK(holds(contest["welcome"], "&lt;script>"));
#else
    CHECK(contest["welcome"].get<std::string>().starts_with("<h1>Hi</h1>"));
    CHECK_FALSE(holds(contest["welcome"], "alert"));
#endif

    const std::string broken = "int main() { return missing_name; }\n";
    const json receipt = served.upload("ana", broken, "C:%5Cwork%5Cmy+b%C3%B3t.c");
    CHECK(receipt["sha256"] == arena::sha256(broken));
    CHECK(receipt["late"] == false);
    CHECK(served.upload("al", broken, "bot%20(1).c")["id"] == receipt["id"]);
    const json verdict = served.verdict_on(receipt);
    CHECK(verdict["status"] == "rejected");
    CHECK(holds(verdict["checks"].back()["exchange"].dump(), "missing_name"));
    CHECK_FALSE(verdict["checks"].back()["mend"].get<std::string>().empty());
    const Reply source = served.ask("al", "GET", "/api/submissions/" + id_of(receipt) + "/source");
    CHECK(source.body == broken);
    CHECK(source.headers.at("content-disposition") ==
          "attachment; filename*=UTF-8''my%20b%C3%B3t.c");

    const json crashed = served.verdict_on(served.upload("ben", "raise ValueError('oops')\n"));
    CHECK(holds(crashed.dump(), "oops"));
    CHECK_FALSE(holds(crashed.dump(), served.path()));
    const json misnamed = served.upload("ben", python_entry(0), "bot.txt");
    CHECK(served.enter("ben", python_entry(0), "bot.py") != id_of(misnamed));
    CHECK(std::ranges::distance(std::filesystem::directory_iterator(served.path("run/built"))) ==
          1);

    for (const std::string query : {"", "?filename=", "?filename=..", "?filename=a%0Ab.py"})
        CHECK(served.ask("cy", "POST", "/api/submissions" + query, "x").status == 400);
    CHECK(holds(served.ask("cy", "POST", "/api/submissions?filename=a.py").error(), "empty"));
    CHECK(served.get("cy", "/api/me")["submissions"].empty());

    served.write("theirs.toml", served.ask("", "GET", "/api/contest.toml").body);
    served.write("starter.zip", served.ask("", "GET", "/api/starters/python").body);
    CHECK(served.json_of({"check", "--contest", "theirs.toml", "starter.zip", "--build-cache",
                          "cache"})["starter"] == "python");
}

TEST_CASE("The final version follows the pin and the deadline, which may move") {
    Served served;
    served.start();
    const std::string first = served.enter("ben", python_entry(0));
    const std::string second = served.enter("ben", python_entry(1));
    const std::string bad = id_of(served.verdict_on(served.upload("ben", "raise SystemExit\n")));
    const auto final = [&] { return served.get("ben", "/api/me")["final"].dump(); };
    const auto pin = [&](const std::string& id) {
        return served.ask("ben", "PUT", "/api/me/final", "{\"submission\":" + id + '}').status;
    };
    CHECK(final() == second);
    CHECK(pin(bad) == 200);
    CHECK(final() == second);
    CHECK(pin(first) == 200);
    CHECK(final() == first);
    CHECK(pin("\"1\"") == 400);
    CHECK(pin("null") == 200);

    // An upload is on time up to the very instant of the deadline.
    set_deadline(served, "ben", served.get("ben", "/api/submissions/" + first)["received"]);
    CHECK(final() == first);
    CHECK(served.get("ben", "/api/submissions/" + second)["late"] == true);
    CHECK(pin(first) == 400);
    set_deadline(served, "ben", long_ago);
    CHECK(final() == "null");
    served.practise("ben", second);
    set_deadline(served, "ben", nullptr);
    CHECK(final() == second);
    CHECK(holds(
        served.ask("host", "PUT", "/api/host/teams/ben", R"({"deadline":"2030-01-01T00:00:00"})")
            .error(),
        "offset"));

    // Its last byte counts, and not its first.
    const std::string slow = python_entry(2);
    const Socket socket(served.port);
    socket.send(head_of("POST", "/api/submissions?filename=bot.py",
                        {{"Authorization", "Bearer " + served.token("ben")},
                         {"Content-Length", std::to_string(slow.size())}}) +
                slow[0]);
    set_deadline(served, "ben", served.get("", "/api/contest")["now"]);
    ::usleep(5000);
    socket.send(slow.substr(1));
    CHECK(socket.reply().value()["late"] == true);
}

TEST_CASE("A new alias or read-me keeps a version, and the quota holds back only its games") {
    Served served("",
                  "[quota]\nversions-a-day = 1\npractice-an-hour = 1\n[[milestone]]\nname = "
                  "'M'\nopponent = 'random'\nscore = 0.01\npairs = 6\n");
    served.start();
    const auto packed = [](const std::string& alias, const std::string& readme) {
        return arena::zip_of({{"bot.py", python_entry(0)},
                              {"sungka.toml", "alias = '" + alias + "'"},
                              {"README.md", readme}},
                             "");
    };
    const std::string first = served.enter("ana", packed("One", "a"), "bot.zip");
    const std::string game = served.first_game_of(first);
    const std::string second = served.enter("ana", packed("random", "b"), "bot.zip");
    CHECK(served.first_game_of(second) == game);
    CHECK(served.get("ana", "/api/me")["alias"] == "random-2");
    served.await("ana", "/api/me",
                 [](const json& me) { return me["milestones"][0]["earned"] == true; });

    const std::string third = served.enter("ana", python_entry(1));
    const json me = served.get("ana", "/api/me");
    CHECK(me["final"].dump() == third);
    CHECK(me["versions_left"] == 0);
    CHECK(me["uploads"][1]["ladder"] == "playing");
    CHECK(me["uploads"][2]["ladder"] == "waiting");
    CHECK(standing(served.get("", "/api/standings"), "random-2")["version"] == 1);

    // The same program, from another team, has the milestone's games already.
    const std::string copy = served.enter("ben", python_entry(0));
    CHECK(served.get("ben", "/api/me")["milestones"][0]["earned"] == true);
    CHECK(
        served.get("host", "/api/submissions/" + copy + "/games?kind=milestone")["games"].empty());
    set_deadline(served, "ben", long_ago);
    CHECK(served.get("ben", "/api/me")["milestones"][0]["earned"] == false);

    served.practise("ana", third);
    const Reply refused = served.ask("al", "POST", "/api/practice",
                                     R"({"opponent":"random","submission":)" + third + '}');
    CHECK(refused.status == 429);
    CHECK(std::stoi(refused.headers.at("retry-after")) > 3000);
    CHECK(served.get("ana", "/api/submissions/" + third + "/games")["games"].empty());
}

TEST_CASE("A missing compiler holds an upload and the final, and rejects nobody") {
    Served served("languages = 'languages'");
    served.write("languages/odd.toml",
                 "title = 'Odd'\nextensions = ['.odd']\nrun = ['no-such-tool', '{entry}']\n");
    served.start();
    served.enter("ana", python_entry(0));
    const std::string held = "/api/submissions/" + id_of(served.upload("ben", "ugiok", "bot.odd"));
    const json waiting = served.await("ben", held, [](const json& now) {
        return now["status"] == "queued" && now["delay"].is_string();
    });
    CHECK(waiting["queue_place"] == 1);
    CHECK(holds(served.get("host", "/api/host/overview")["health"]["problems"][0], "no-such-tool"));

    served.send("host", "POST", "/api/host/final");
    CHECK(served.await("host", "/api/host/final", [](const json& now) {
        return now["problem"].is_string();
    })["state"] == "waiting");
    served.enter("ben", python_entry(1));
    CHECK(served.get("ben", held)["status"] == "skipped");
    CHECK(served
              .await("host", "/api/host/final",
                     [](const json& now) { return now["finished"] == true; })["ranking"]
              .size() == 2);

    served.send("ben", "PUT", "/api/me/final", {{"submission", waiting["id"]}});
    CHECK(served.get("ben", held)["status"] != "skipped");
    served.send("host", "PUT", "/api/host/submissions/" + id_of(waiting),
                {{"status", "rejected"}, {"reason", "Not in this course"}});
    CHECK(holds(served.get("ben", held)["reason"], "Not in this course"));
}

TEST_CASE("People join, leave and change teams, and no upload is lost") {
    Served served("submissions = 'in'\ndeadline = " + std::string(long_ago));
    served.submit("al/main.py", python_entry(0));
    served.submit("stranger.py", python_entry(1));
    served.start();
    const json entered = served.get("ana", "/api/me")["uploads"][0];
    CHECK(entered["late"] == false);
    CHECK(served.verdict_on(entered)["status"] == "passed");
    const json bens = served.upload("ben", "ben's");
    const std::string cys_token = served.token("cy");
    const json cys = served.upload("cy", "cy's");

    served.write("roster.csv", "id,name\nana,Ana\nana,Twice\n");
    CHECK(holds(served.ask("host", "POST", "/api/host/roster").error(), "roster.csv:3"));
    served.write("roster.csv",
                 "id,name,team\nana,Ana,Crimson\nal,Al,Crimson\nben,Ben,Blue\ndee,Dee,Blue\n");
    CHECK(served.send("host", "POST", "/api/host/roster") ==
          json{{"joined", 1}, {"left", 1}, {"moved", 0}, {"emptied", {"cy"}}});
    CHECK(served.get("al", "/api/me")["final"] == entered["id"]);
    CHECK(served.get("dee", "/api/me")["submissions"] == json::array({bens["id"]}));
    CHECK(served.ask(cys_token, "GET", "/api/me").status == 401);
    CHECK(served.ask("host", "GET", "/api/submissions/" + id_of(cys) + "/source").body == "cy's");

    served.stop(SIGTERM);
    served.write("roster.csv", "id,name,team\nana,Ana,Crimson\nal,Al,Blue\nben,Ben,Blue\ncy,Cy,\n");
    std::filesystem::remove_all(served.path("in"));
    served.start();
    CHECK(served.get(cys_token, "/api/me")["submissions"] == json::array({cys["id"]}));
    CHECK(served.ask("al", "GET", "/api/submissions/" + id_of(entered)).status == 404);
    CHECK(served.get("host", "/api/me?team=stranger")["submissions"].size() == 1);
}

TEST_CASE("Work and marks stay with their authors when teams are renumbered or merged") {
    Served served("deadline = " + std::string(long_ago));
    served.write("roster.csv",
                 "id,name,team\nana,Ana,T1\nben,Ben,T2\ncy,Cy,\ndee,Dee,\neve,Eve,T9\n");
    served.start();
    std::map<std::string, std::string> uploads;
    for (const auto& [person, team] :
         Headers{{"ana", "T1"}, {"ben", "T2"}, {"cy", "cy"}, {"dee", "dee"}}) {
        set_deadline(served, team, "2099-01-01T00:00:00Z");
        uploads[person] = served.enter(person, python_entry(static_cast<int>(uploads.size())));
    }
    served.play_final();
    const auto before = served.sheet();

    served.write("roster.csv",
                 "id,name,team\nana,Ana,T2\nben,Ben,T9\neve,Eve,T9\ncy,Cy,T1\ndee,Dee,T1\n");
    CHECK(served.send("host", "POST", "/api/host/roster")["emptied"] == json::array({"dee"}));
    for (const std::string person : {"ana", "ben", "cy"})
        CHECK(served.get(person, "/api/me")["final"].dump() == uploads[person]);
    CHECK(served.get("eve", "/api/me")["final"].dump() == uploads["ben"]);
    for (const auto& [person, row] : served.sheet()) {
        for (const std::string column : {"place", "score", "submission"})
            CHECK(row.at(column) == before.at(person).at(column));
    }
    CHECK(served.get("host", "/api/host/final")["changed"] == json::array({"T9", "T1", "dee"}));
}

TEST_CASE("Mistakes in the server's settings are named, and change nothing") {
    Served served;
    const auto refusal = [&](const std::string& keys, const std::string& tables = "") {
        served.write_contest(keys, tables);
        return served.expect(2, served.serve()).errors;  // a plain user also gets a warning
    };
    CHECK(holds(refusal("deadline = 2030-03-01T23:59:00"),
                "contest.toml:1: deadline: it must be a date and a time with an offset"));
    CHECK(holds(refusal("roster = 'absent.csv'"), "absent.csv"));
    CHECK(holds(refusal("public-url = 'example.edu'"), "https://"));
    CHECK(holds(refusal("", "[quota]\nversion-a-day = 1\n"), "versions-a-day"));
    CHECK(holds(refusal("", "[[milestone]]\nname = 'M'\nopponent = 'randon'\nscore = 1\n"),
                "\"random\""));
    CHECK_FALSE(std::filesystem::exists(served.path("run")));

    served.write_contest("");
    CHECK(served.json_of(served.serve({"--dry-run"}))["games"] == 12);
    served.start();
    CHECK(holds(served.refusal_of(served.serve()), "another arena"));
    CHECK(holds(served.refusal_of({"serve", "contest.toml", "--listen",
                                   "127.0.0.1:" + std::to_string(served.port)}),
                "--listen"));
    served.stop(SIGTERM);
    CHECK(holds(refusal("rules = 'arcadia'"), "began with the rules"));
    CHECK(holds(refusal("", "[[bot]]\ncommand = 'greedy'\n"), "began with the house bots"));
    CHECK(holds(served.refusal_of({"resume", "run"}), "sungka serve"));
}

}  // namespace sungka::test
