/// The shipped Caddyfile and systemd unit, with a real Caddy and curl on loopback.
#include <csignal>

#include "tests/arena/server/served.hpp"

namespace sungka::test {
namespace {

void replace_last(std::string& text, const std::string& old, const std::string& with) {
    REQUIRE(holds(text, old));
    text.replace(text.rfind(old), old.size(), with);
}

}  // namespace

TEST_CASE("The server works behind Caddy, at the top of a site and under a path") {
    const std::string path = GENERATE("/", "/sungka/");
    const int port = free_port();
    const std::string site = "http://127.0.0.1:" + std::to_string(port);
    Served served("", "[quota]\nupload-mb = 2\n");
    served.start({"--public-url", site + path});

    std::string config = read_text(source_path("configs/server/Caddyfile"));
    replace_last(config, "\n{\n", "\n{\nadmin off\nauto_https off\n");
    replace_last(config, "example.edu {", site + " {\nbind 127.0.0.1");
    replace_last(config, "127.0.0.1:8080", "127.0.0.1:" + std::to_string(served.port));
    if (path == "/") replace_last(config, "path /sungka /sungka/*", "path /*");
    served.write("Caddyfile", config);
    Running caddy({"env", "XDG_DATA_HOME=" + served.path(), "XDG_CONFIG_HOME=" + served.path(),
                   "caddy", "run"},
                  served.path());
    const bool is_up =
        eventually([&] { return fetch(port, "GET", path + "healthz").status == 200; });
    CAPTURE(caddy.errors_so_far());
    REQUIRE(is_up);

    const auto curl = [&](const Command& arguments) {
        return Running(
                   Command{"curl", "--silent", "--noproxy", "*", "--compressed", "--location",
                           "--expect100-timeout", "60", "--cookie", "jar", "--cookie-jar", "jar"} +
                       arguments,
                   served.path())
            .wait()
            .output;
    };
    const std::string link = served.get("host", "/api/host/overview")["people"][0]["link"];
    CHECK(link == site + path + "in/" + served.token("ana"));
    CHECK(holds(curl({link}), "<!doctype html>"));
    CHECK(curl({site + path.substr(0, path.size() - 1), "-o", "page", "-w", "%{url_effective}"}) ==
          site + path);
    CHECK(parse_json(curl({site + path + "api/me"}))["team"] == "Red");

    served.write("bot.py", python_entry(0) + std::string(1'500'000, '#'));
    served.write("large.py", std::string(3'000'000, '#'));
    const std::string uploads = site + path + "api/submissions?filename=bot.py";
    CHECK(parse_json(curl({uploads, "--data-binary", "@bot.py", "-H", "Origin: " + site}))["id"] ==
          1);
    CHECK(holds(curl({uploads, "--data-binary", "@bot.py", "-H", "Origin: http://127.0.0.1:1"}),
                "another site"));
    CHECK(holds(curl({uploads, "--data-binary", "@large.py"}), "2 MiB at most"));
    CHECK((curl({site + path + "api/submissions/1/source"}) == read_text(served.path("bot.py"))));

    served.stop(SIGTERM);
    CHECK(curl({link, "-o", "page", "-w", "%{http_code}", "-H", "Referer: " + link}) == "502");
    caddy.signal(SIGTERM);
    const std::string log = caddy.wait().errors;
    CHECK(holds(log, "502"));
    CHECK_FALSE(holds(log, served.token("ana")));
}

TEST_CASE(
    "The unit's command serves the shipped example, and stops with the status that it expects") {
    const Arena arena;
    std::filesystem::copy(source_path("configs/server"), arena.path("server"));
    std::filesystem::create_directory_symlink(source_path("configs/contest"),
                                              arena.path("contest"));
    const std::string unit = read_text(arena.path("server/sungka.service"));
    const auto value_of = [&](const std::string& key) {
        const std::size_t start = unit.find('\n' + key + '=') + key.size() + 2;
        return unit.substr(start, unit.find('\n', start) - start);
    };
    const int port = free_port();
    std::string command = value_of("ExecStart");
    replace_last(command, "/usr/bin/sungka", "exec \"$0\"");
    replace_last(command, "127.0.0.1:8080",
                 "127.0.0.1:" + std::to_string(port) + " --build-cache cache \"$@\"");
    Running server(Command{"sh", "-c", command, built("sungka")} + as_this_user(),
                   arena.path("server"));
    CHECK(eventually([&] {
        const Reply reply = fetch(port, "GET", "/sungka/api/standings");
        return reply.status == 200 && reply.value()["games"] > 0;
    }));
    server.signal(SIGTERM);
    CHECK(std::to_string(server.wait().status) == value_of("SuccessExitStatus"));
}

}  // namespace sungka::test
