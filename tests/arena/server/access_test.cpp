/// Who may call what, and how they are known.
#include <csignal>
#include <set>

#include "arena/server/router.hpp"
#include "tests/arena/server/served.hpp"

namespace sungka::test {
namespace {

struct AccessCase {
    std::string method;
    std::string route;
    std::string argument;         ///< in place of the star
    std::array<int, 4> statuses;  ///< for nobody, another team, the owner and the host
    std::string query;
    std::string body;

    std::string target() const {
        std::string path = '/' + route + query;
        const std::size_t star = path.find('*');
        return star == std::string::npos ? path : path.replace(star, 1, argument);
    }
};

constexpr std::array for_all{200, 200, 200, 200};
constexpr std::array for_owner{401, 404, 200, 200};
constexpr std::array for_host{401, 404, 404, 200};

std::string cookie_from(const Reply& reply) {
    const std::string& cookie = reply.headers.at("set-cookie");
    return cookie.substr(0, cookie.find(';'));
}

}  // namespace

TEST_CASE("Every route answers nobody, another team, the owner and the host as it should") {
    Served served("analysis = true",
                  "[[milestone]]\nname = 'M'\nopponent = 'random'\nscore = 0.01\npairs = 1\n");
    served.start();
    const std::string own = served.enter("ana", python_entry(0));
    const std::string ladder = served.first_game_of(own);
    const std::string practice = served.practise("ana", own);
    const auto first_of = [&](const std::string& kind) {
        return id_of(
            served.await("host", "/api/submissions/" + own + "/games?kind=" + kind,
                         [](const json& list) { return !list["games"].empty(); })["games"][0]);
    };
    const std::string milestone = first_of("milestone");
    served.play_final();
    const std::string final = first_of("final");
    const std::string rejected =
        id_of(served.verdict_on(served.upload("ana", "no bot", "notes.txt")));
    const std::string notice =
        id_of(served.send("host", "POST", "/api/host/notices", {{"text", "Hello"}}));
    const std::string pin = R"({"submission":)" + own;

    const std::vector<AccessCase> cases{
        {"GET", "", "", for_all},
        {"GET", "page/*", "index.html", for_all},
        {"GET", "site/*", "site.css", for_all},
        {"GET", "site/*", "..%2F..%2Fbin%2Fsungka", {404, 404, 404, 404}},
        {"GET", "healthz", "", for_all},
        {"GET", "in/*", served.token("cy"), {303, 303, 303, 303}},
        {"GET", "in/*", "wrong", {401, 401, 401, 401}},
        {"GET", "api/session", "", for_all},
        {"DELETE", "api/session", "", for_all},
        {"POST",
         "api/join",
         "",
         {401, 401, 401, 401},
         "",
         R"({"team":"x","invitation":")" + served.token("ana") + "\"}"},
        {"GET", "api/contest", "", for_all},
        {"GET", "api/contest.toml", "", for_all},
        {"GET", "api/rules", "", for_all},
        {"GET", "api/board", "", for_all, "?moves=1+2"},
        {"GET", "api/starters", "", for_all},
        {"GET", "api/starters/*", "python", for_all},
        {"GET", "api/standings", "", for_all},
        {"GET", "api/final", "", {404, 404, 404, 404}},
        {"GET", "api/games", "", for_all},
        {"GET", "api/games", "", {404, 404, 404, 200}, "?kind=final&final=1"},
        {"GET", "api/games", "", {404, 404, 404, 200}, "?kind=milestone"},
        {"GET", "api/games", "", {404, 404, 404, 200}, "?kind=practice"},
        {"GET", "api/games/*", ladder, for_all},
        {"GET", "api/games/*", practice, {404, 404, 200, 200}},
        {"GET", "api/games/*", milestone, {404, 404, 404, 200}},
        {"GET", "api/games/*", final, {404, 404, 404, 200}},
        {"GET", "api/games/*/replay", ladder, for_all},
        {"GET", "api/games/*/replay", practice, {404, 404, 200, 200}},
        {"GET", "api/games/*/replay", milestone, {404, 404, 404, 200}},
        {"GET", "api/games/*/replay", final, {404, 404, 404, 200}},
        {"GET", "api/games/*/log", ladder, for_owner},
        {"GET", "api/games/*/log", ladder, for_owner, "?team=Red"},
        {"GET", "api/games/*/log", practice, for_owner},
        {"GET", "api/games/*/log", milestone, for_host},
        {"GET", "api/games/*/log", final, for_host},
        {"POST", "api/games/*/analysis", ladder, {401, 404, 202, 202}},
        {"POST", "api/games/*/analysis", final, {401, 404, 404, 202}},
        {"GET", "api/games/*/analysis", ladder, for_owner},
        {"GET", "api/me", "", for_owner, "?team=Red"},
        {"PUT", "api/me/final", "", {401, 404, 200, 404}, "", pin + '}'},
        {"POST", "api/practice", "", {401, 404, 202, 404}, "", pin + R"(,"opponent":"random"})"},
        {"GET", "api/practice", "", for_owner, "?team=Red"},
        {"GET", "api/practice/*", "1", for_owner},
        {"POST",
         "api/submissions",
         "",
         {401, 404, 202, 202},
         "?team=Red&filename=notes.txt",
         "no bot"},
        {"GET", "api/submissions/*", own, for_owner},
        {"GET", "api/submissions/*", "99", {401, 404, 404, 404}},
        {"GET", "api/submissions/*/source", own, for_owner},
        {"GET", "api/submissions/*/files", own, for_owner, "?file=bot.py"},
        {"GET", "api/submissions/*/games", own, for_owner},
        {"GET", "api/submissions/*/games", own, for_host, "?kind=final"},
        {"GET", "api/submissions/*/games", own, for_host, "?kind=milestone"},
        {"GET", "api/submissions/*/opponents", own, for_owner},
        {"GET", "api/host/overview", "", for_host},
        {"GET", "api/host/acts", "", for_host},
        {"PUT", "api/host/teams/*", "Red", for_host, "", R"({"alias":"Rouge"})"},
        {"PUT", "api/host/submissions/*", rejected, for_host, "", R"({"status":"queued"})"},
        {"POST", "api/host/people/*/link", "al", for_host},
        {"GET", "api/host/links.csv", "", for_host},
        {"POST", "api/host/roster", "", for_host},
        {"POST", "api/host/notices", "", {401, 404, 404, 201}, "", R"({"text":"Hi"})"},
        {"DELETE", "api/host/notices/*", notice, for_host},
        {"GET", "api/host/final", "", for_host},
        {"GET", "api/host/grades.csv", "", for_host},
        {"GET", "api/host/backup", "", for_host},
        {"PUT", "api/host/published", "", for_host, "", R"({"published":true})"},
        {"GET", "api/final", "", for_all},
        {"GET", "api/games/*", final, for_all},
        {"GET", "api/games/*/log", final, for_owner},
        {"GET", "api/games/*/log", milestone, for_host},
        {"POST", "api/host/final", "", {401, 404, 404, 202}},
    };
    std::set<std::string> tried;
    for (const AccessCase& each : cases) {
        tried.insert(each.method + ' ' + each.route);
        const std::array<std::string, 4> callers{"", "ben", "ana", "host"};
        for (std::size_t caller = 0; caller < callers.size(); ++caller) {
            const Reply reply = served.ask(callers[caller], each.method, each.target(), each.body);
            CAPTURE(each.method, each.target(), callers[caller], reply.body.substr(0, 200));
            CHECK(reply.status == each.statuses[caller]);
            CHECK(holds(reply.headers.at("content-security-policy"), "default-src 'none'"));
            CHECK(reply.headers.at("referrer-policy") == "no-referrer");
            if (reply.status >= 400 && each.route != "in/*") CHECK_FALSE(reply.error().empty());
            if (callers[caller] == "host") continue;
            CHECK_FALSE(holds(reply.body, "a-secret-seed"));
            CHECK_FALSE(holds(reply.body, served.path()));
            if (caller < 2) CHECK_FALSE(holds(reply.body, "\"Red\""));
        }
        if (each.route.starts_with("api/"))
            CHECK(served.ask("a-wrong-token", each.method, each.target(), each.body).status == 401);
    }
    std::set<std::string> routes;
    for (const arena::Route& route : arena::all_routes())
        routes.insert(std::string(route.method) + ' ' + std::string(route.path));
    CHECK(tried == routes);

    const json analysis = served.await("ana", "/api/games/" + ladder + "/analysis",
                                       [](const json& now) { return now["finished"] == true; });
    const json game = served.get("", "/api/games/" + ladder);
    const char own_side = game["south"] == "Rouge" ? 's' : 'n';
    REQUIRE_FALSE(analysis["analysis"]["plies"].empty());
    for (const json& ply : analysis["analysis"]["plies"]) {
        const std::string fen = game["plies"][ply.get<int>() - 1]["fen"];
        CHECK(fen[fen.find(' ') + 1] == own_side);
    }

    const Finished ended = served.stop(SIGTERM);
    CHECK(ended.status == 128 + SIGTERM);
    for (const std::string person : {"host", "ana", "cy"})
        CHECK_FALSE(holds(ended.errors + ended.output, served.token(person)));
}

TEST_CASE("A link sets a cookie that no other site can use, until the link is reissued") {
    Served served("standings = 'members'");
    served.start({"--public-url", "https://example.edu/sungka"});
    namespace fs = std::filesystem;
    for (const fs::path& file : fs::directory_iterator(served.path("run"))) {
        CAPTURE(file);
        CHECK((fs::status(file).permissions() & (fs::perms::group_all | fs::perms::others_all)) ==
              fs::perms::none);
    }
    const std::string token = served.token("ana");
    CHECK(token.size() >= 32);
    CHECK(holds(read_text(served.path("run/links.csv")),
                "\nana,Ana,Red,https://example.edu/sungka/in/" + token + '\n'));

    const Reply opened = served.ask("", "GET", "/sungka/in/" + token);
    for (const std::string part : {"; HttpOnly", "; SameSite=Lax", "; Secure", "; Path=/sungka/;"})
        CHECK(holds(opened.headers.at("set-cookie"), part));
    const std::string cookie = cookie_from(opened);
    CHECK(cookie_from(served.ask("", "GET", "/in/" + token)) == cookie);
    CHECK_FALSE(fetch(served.port, "GET", "/in/" + token, {{"Sec-Fetch-Dest", "image"}})
                    .headers.contains("set-cookie"));
    const auto first_use = [&] {
        return served.get("host", "/api/host/overview")["people"][0]["signed_in"];
    };
    CHECK(first_use().is_null());

    const auto unpin = [&](Headers headers) {
        headers["Cookie"] = "other=1; " + cookie;
        return fetch(served.port, "PUT", "/api/me/final", headers, R"({"submission":null})").status;
    };
    CHECK(unpin({{"Origin", "https://example.edu"}}) == 200);
    CHECK(unpin({{"Origin", "null"}, {"Sec-Fetch-Site", "same-origin"}}) == 200);
    CHECK(unpin({{"Origin", "https://other.example.edu"}}) == 401);
    CHECK(unpin({{"Origin", "null"}}) == 401);
    CHECK(unpin({{"Sec-Fetch-Site", "same-site"}}) == 401);
    CHECK(first_use().is_string());

    for (const std::string route :
         {"/api/standings", "/api/games", "/api/games/1", "/api/games/1/replay", "/api/final"})
        CHECK(served.ask("", "GET", route).status == 401);
    CHECK(served.ask("ben", "GET", "/api/standings").status == 200);

    const std::string link = served.send("host", "POST", "/api/host/people/ana/link")["link"];
    CHECK(link.ends_with(served.token("ana")));
    CHECK(unpin({}) == 401);
    CHECK(served.ask(token, "GET", "/api/me").status == 401);
    CHECK(served.get("ana", "/api/me")["team"] == "Red");
    CHECK(served.get("host", "/api/host/acts")["acts"][0]["text"] == "reissued the link of ana");
}

TEST_CASE("With no roster, the invitation lets anyone name a team") {
    Served served("# no roster ");
    served.start();
    const auto join = [&](const std::string& name) {
        return served.ask("", "POST", "/api/join",
                          json{{"invitation", served.token("invitation")}, {"team", name}}.dump());
    };
    const Reply joined = join(" =Shell <b>Seekers</b> ");
    REQUIRE(joined.status == 201);
    const std::string link = joined.value()["link"];
    CHECK(served.get(link.substr(link.rfind('/') + 1), "/api/me")["alias"] ==
          "=Shell <b>Seekers</b>");
    CHECK(holds(read_text(served.path("run/links.csv")), "\n'=Shell"));
    for (const std::string name :
         {"=shell <b>seekers</b>", "random", "Host", "invitation", "", "..", "a\nb"}) {
        CAPTURE(name);
        CHECK(join(name).status == 400);
    }
    CHECK(served.ask("invitation", "GET", "/api/me").status == 401);
    served.send("host", "PUT", "/api/host/teams/%3DShell%20%3Cb%3ESeekers%3C%2Fb%3E",
                {{"withdrawn", true}});
}

TEST_CASE("A bot cannot reach the server or read its folder, and only its team reads its words") {
    SKIP_WITHOUT_PROTECTION("network");
    Served served;
    std::filesystem::permissions(served.path(), std::filesystem::perms{0755});
    served.start({"--sandbox-show", served.path()});
    const std::string probe =
        "import socket\nfound = [name for name in ('run/links.csv', 'run/uploads', 'contest.toml', "
        "'roster.csv') if os.path.isfile('" +
        served.path() + "' + name) and os.access('" + served.path() +
        "' + name, os.R_OK) and open('" + served.path() +
        "' + name).read()]\n"
        "reached = socket.socket().connect_ex(('127.0.0.1', " +
        std::to_string(served.port) +
        ")) == 0\n"
        "print('found', found, 'reached', reached, os.path.abspath(__file__), file=sys.stderr)";
    const std::string own = served.enter(
        "ana",
        python_entry(0, "print('info score cp 4242 depth 7\\nbestmove secret-word', flush=True)",
                     probe));
    const std::string game = "/api/games/" + served.first_game_of(own);

    const Reply log = served.ask("ana", "GET", game + "/log");
    CHECK(log.body == "found [] reached False ./bot.py\n");
    CHECK(log.headers.at("content-type").starts_with("text/plain"));
    CHECK(served.get("", game)["termination"] == "illegal");
    CHECK(holds(served.ask("ana", "GET", game + "/replay").body, "secret-word"));
    for (const Reply& reply :
         {served.ask("ana", "GET", game), served.ask("ben", "GET", game + "/replay"),
          served.ask("", "GET", "/api/games")}) {
        CHECK_FALSE(holds(reply.body, "secret-word"));
        CHECK_FALSE(holds(reply.body, "reached"));
    }
}

}  // namespace sungka::test
