/// Servers and accounts that limit the size of a message, of a stream or of their store.
#include "arena/remote/large_messages.hpp"
#include "tests/arena/remote/cluster.hpp"

using namespace sungka::test;
using namespace std::chrono_literals;

namespace {

/// A bot with a file of this many MiB, which differs from bot to bot. Scripts play, since the size
/// of a built-in bot depends on the build.
Command heavy_match(const Cluster& cluster, const std::string& out, int mebibytes) {
    cluster.write(out + ".bin", out + std::string(mebibytes << 20, 'w'));
    return {
        "match", mock_bot(), "files=" + out + ".bin", mock_bot(), "--depth", "1", "--pairs", "2",
        "--out", out};
}

std::string account_with(const std::string& limits) {
    return "no_auth_user: ana\naccounts { A { jetstream { " + limits +
           " }, users: [{user: ana, password: pw}] } }";
}

const std::string small_server = "jetstream { max_file_store: 10MB }";
const std::string small_account = account_with("max_file: 10MB");
const std::string small_sized_account = account_with("max_file: 14MB, max_bytes_required: true");

}  // namespace

TEST_CASE("a pair whose record passes max_payload is stored") {
    const Cluster cluster("max_payload: 8KB");
    const Command match{"match",      "greedy",  "random",
                        "--pairs",    "2",       "--seed",
                        "1",          "--rules", "holes=15,shells=8,rounds=20",
                        "--openings", "random",  "--depth",
                        "1",          "--out"};
    const Running worker = cluster.start_worker("one");
    cluster.expect(0, cluster.via_nats(match + Command{"remote"}));
    cluster.expect(0, match + Command{"local"});
    CHECK(cluster.games_of("remote").at(0)["moves"].size() > 1000);
    CHECK(cluster.workers_of_same_games("remote", "local") == std::set<std::string>{"one"});
}

TEST_CASE("a job that passes max_payload is played") {
    const Cluster cluster("max_payload: 8KB");
    std::string files;
    for (int number = 0; number < 200; ++number) {
        const std::string name = "table-" + std::to_string(number);
        files += '"' + cluster.write(name, name) + "\",";
    }
    cluster.write("t.toml",
                  "pairs = 2\n[[bot]]\ncommand = 'random'\n[[bot]]\ncommand = 'greedy'\n"
                  "files = [" +
                      files + "]\n");
    const Running worker = cluster.start_worker("one");
    cluster.expect(0, cluster.via_nats({"tournament", "t.toml", "--out", "run"}));
    CHECK(cluster.count_games("run") == 4);
}

TEST_CASE("the parts of results are joined in any order, and a dead worker's are forgotten") {
    using namespace sungka::arena;
    const std::string first = std::string(600, 'a') + std::string(600, '\n');
    const auto parts = split_result("subject", first, 1000);
    const auto others = split_result("subject", std::string(600, 'b'), 1000);
    REQUIRE(parts.size() == 3);
    ResultJoiner joiner;
    const auto now = ResultJoiner::Clock::now();
    for (const OutgoingMessage& letter : {parts[2], others[0], parts[0], parts[2]}) {
        CHECK_FALSE(joiner.add(letter.text, now));
    }
    CHECK(joiner.add(parts[1].text, now + 1h) == first);
    CHECK_FALSE(joiner.add(others[1].text, now + 1h));
    CHECK_THROWS_AS(joiner.add("part token 2 2\nx"), sungka::InputError);
}

TEST_CASE("streams grow in an account that requires them to state a size") {
    const Cluster cluster(small_sized_account);
    const Running worker = cluster.start_worker("one");
    cluster.expect(0, cluster.via_nats(heavy_match(cluster, "run", 7)));
    CHECK(cluster.count_games("run") == 4);
}

TEST_CASE("a full store is named as the cause") {
    const Cluster cluster(GENERATE(small_server, small_account, small_sized_account));
    const Finished finished = cluster.expect(4, cluster.via_nats(heavy_match(cluster, "run", 20)));
    CHECK_THAT(finished.errors, contains("store is full"));

    const Running worker = cluster.start_worker("one");
    cluster.expect(0, cluster.via_nats(heavy_match(cluster, "smaller", 1)));
}

TEST_CASE("a full store is cleared of a killed arena's streams, and not of a living one's") {
    const Cluster cluster(GENERATE(small_server, small_account, small_sized_account));
    {
        const Running living = cluster.start(cluster.via_nats(heavy_match(cluster, "first", 6)));
        REQUIRE(has_said(living, "there are no workers"));
        CHECK_THAT(cluster.expect(4, cluster.via_nats(heavy_match(cluster, "second", 6))).errors,
                   contains("store is full"));
        CHECK_THAT(living.errors_so_far(), !contains("has lost"));
    }
    const Running worker = cluster.start_worker("one");
    CHECK_THAT(cluster.expect(0, cluster.via_nats(heavy_match(cluster, "third", 6))).errors,
               contains("1 abandoned run"));
    CHECK(cluster.count_games("third") == 4);
}

TEST_CASE("a store with no room for a result is named as the cause") {
    const Cluster cluster(account_with("max_file: 40KB"));
    const Running worker = cluster.start_worker("one");
    const Command match{"match",
                        mock_bot(),
                        mock_bot(),
                        "--pairs",
                        "1",
                        "--depth",
                        "1",
                        "--openings",
                        "start",
                        "--rules",
                        "holes=15,shells=8,rounds=20"};
    CHECK_THAT(cluster.expect(4, cluster.via_nats(match)).errors, contains("no room for a result"));
}
