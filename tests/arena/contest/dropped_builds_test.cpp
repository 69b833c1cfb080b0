/// A contest whose builds are no longer in the cache, and come out differently each time.
#include <csignal>

#include "tests/arena/contest/host.hpp"

namespace sungka::test {

TEST_CASE("A contest loses no game when its builds are dropped from the cache") {
    SKIP_WITHOUT_PROTECTION("files");
    const Host host(
        "pairs = 4\nlanguages = 'languages'\nbuild-cache-mb = 0\n"
        "[[bot]]\ncommand = 'greedy'\n");
    host.write("languages/stamped.toml",
               "extensions = ['bot']\nrun = ['python3', '{entry}']\n"
               "build = ['sh', '-c', 'cat /proc/sys/kernel/random/uuid > stamp']\n");
    host.submit("ana.bot", python_entry(0));
    host.hold();
    CHECK(std::filesystem::is_empty(host.path("cache")));
    const auto games = host.games_of("run");
    host.expect(0, {"resume", "run"});
    host.hold({"--replace", "ana"});
    CHECK(host.games_of("run") == games);
    host.expect(0, {"rerun", "run", "--game", "1"});

    host.submit("ana.bot", python_entry(1, "time.sleep(0.05)"));
    const auto draft = [&] {
        for (const auto& item : std::filesystem::directory_iterator(host.path("run"))) {
            if (item.path().filename().native().starts_with("unfinished")) return item.path();
        }
        return std::filesystem::path("none");
    };
    Running appeal = host.start(Host::contest({"--replace", "ana", "--concurrency", "1"}));
    REQUIRE(eventually([&] { return host.count_games(draft()) > 0; }));
    appeal.signal(SIGINT);
    REQUIRE(appeal.wait().status == 128 + SIGINT);
    const json played = host.games_of(draft()).at(0);

    host.hold({"--replace", "ana"});
    CHECK(host.games_of("run").at(0) == played);  // with its very times
}

}  // namespace sungka::test
