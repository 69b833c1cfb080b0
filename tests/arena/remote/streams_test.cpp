/// How long a run's streams last, where they are kept, and which results they let through.
#include <list>
#include <thread>

#include <fmt/core.h>
#include <netinet/in.h>

#include "arena/base/descriptor.hpp"
#include "arena/process/local_launcher.hpp"
#include "arena/remote/remote_slots.hpp"
#include "tests/arena/remote/cluster.hpp"
#include "tests/arena/remote/stand_in.hpp"

using namespace sungka::test;
using namespace sungka::arena;
using namespace std::chrono_literals;

namespace {

std::chrono::nanoseconds max_age_of(const NatsServer& server, const std::string& stream) {
    const json settings = parse_json(server.stream_settings(stream));
    return std::chrono::nanoseconds(settings.at("max_age").get<std::int64_t>());
}

std::vector<std::string> free_addresses(int count) {
    std::vector<Descriptor> held;
    std::vector<std::string> addresses;
    while (std::ssize(addresses) < count) {
        const int socket = held.emplace_back(::socket(AF_INET, SOCK_STREAM, 0)).get();
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        REQUIRE(::bind(socket, reinterpret_cast<sockaddr*>(&address), size) == 0);
        ::getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
        addresses.push_back("127.0.0.1:" + std::to_string(ntohs(address.sin_port)));
    }
    return addresses;
}

std::list<NatsServer> start_three_servers(const std::string& config = "") {
    const std::vector<std::string> addresses = free_addresses(3);
    std::string routes;
    for (const std::string& address : addresses) routes += "'nats://" + address + "',";
    std::list<NatsServer> servers;
    for (const std::string& address : addresses) {
        servers.emplace_back(fmt::format(
            "server_name: s{}\ncluster {{ name: three, listen: '{}', routes: [{}] }}\n{}",
            servers.size(), address, routes, config));
    }
    REQUIRE(eventually([&] {
        return std::ranges::all_of(servers, [](const NatsServer& server) {
            return server.log().find("metadata leader") != std::string::npos;
        });
    }));
    return servers;
}

}  // namespace

TEST_CASE_METHOD(Cluster, "a killed arena's streams are set to expire") {
    {
        const Running killed = start(via_nats({"match", "greedy", "random", "--out", "run"}));
        REQUIRE(has_said(killed, "Playing on the workers"));
    }
    const RunNames names(read_text(path("run/nats-queue")).substr(0, 32));
    CHECK(max_age_of(server, names.work_stream) == stream_lease);
    CHECK(max_age_of(server, names.file_stream) == stream_lease);
    CHECK(run_of_stream(names.file_stream) == names.id);
    CHECK_FALSE(run_of_stream("ORDERS_" + names.id));
}

TEST_CASE("a stream's owner puts off its expiry, and knows when it is too late") {
    const NatsServer server;
    const Nats nats({server.url()}, "test");
    JetStream jetstream(nats);
    Stream stream(jetstream, "KEPT", "kept", Stream::Keeping::until_deleted);
    const auto began = Stream::Clock::now();
    for (const auto age : {50min, 100min, 150min}) {
        CHECK(stream.renew_lease(began + age));
        CHECK(max_age_of(server, "KEPT") >= age + stream_lease);
    }
    CHECK_FALSE(stream.renew_lease(began + 150min + stream_lease));
    CHECK_FALSE(list_streams(jetstream).at(0).has_expired);
}

TEST_CASE("a run goes on when one server of three stops") {
    std::list<NatsServer> servers = start_three_servers();
    const Arena arena;
    const Command via_first{"--nats", servers.front().url()};
    const Running worker = arena.start(
        Command{"worker", "--no-sandbox", "--concurrency", "1", "--cache", "cache"} + via_first);
    Running match = arena.start(Command{"match", mock_bot("late seconds=0.01"), "random", "--rules",
                                        "holes=4,shells=3", "--pairs", "40", "--out", "run"} +
                                via_first);
    REQUIRE(eventually([&] { return arena.count_games("run") > 0; }));
    for (const NatsServer& server : servers) {
        CHECK(eventually([&] { return server.count_streams() == 2; }));
    }
    std::next(servers.begin(), GENERATE(0, 1))->kill();
    REQUIRE(arena.count_games("run") < 80);
    require_success(match);
    CHECK(arena.count_games("run") == 80);
}

TEST_CASE("a run keeps one replica in an account with no room for three") {
    const std::list<NatsServer> servers = start_three_servers(
        "no_auth_user: ana\naccounts { A { jetstream { max_file: 20MB }, users: [{user: ana, "
        "password: pw}] } }");
    const Arena arena;
    const Command via_first{"--nats", servers.front().url()};
    const Running worker = arena.start(
        Command{"worker", "--no-sandbox", "--concurrency", "1", "--cache", "cache"} + via_first);
    arena.write("weights", std::string(10 << 20, 'w'));
    const Command bots{mock_bot(), "files=weights", mock_bot()};
    const Command match = Command{"match", "--depth", "1", "--pairs", "2", "--out", "run"} + bots;
    CHECK_THAT(arena.expect(0, match + via_first).errors, contains("one replica"));
    CHECK(arena.count_games("run") == 4);
}

TEST_CASE("a pair is played again in a higher revision, and its requests come back") {
    LocalLauncher launcher;
    const Cluster cluster;
    const sungka::Rules rules;
    RemoteSlots slots({cluster.server.url()}, {}, rules, cluster.path("id"), launcher, {});
    std::vector<PairRecord> collected;
    const std::vector<FileRequest> requests{{"/bot/table.bin", FileRequest::Kind::read}};
    const auto answer = [&](const PairJob& pair_job) -> std::vector<std::string> {
        PairRecord pair = invent_pair(pair_job);
        PairRecord stale = pair;
        --stale.label.revision;
        pair.requests[1] = requests;
        return {encode_pair(stale), encode_pair(pair)};
    };
    const std::jthread worker([&](const std::stop_token& stop) {
        StandIn stand_in(cluster.server.url());
        while (!stop.stop_requested()) stand_in.serve(answer);
    });
    for (const int revision : {0, 1}) {
        slots.submit({.label = {.number = 1, .revision = revision},
                      .opening = sungka::Position(rules),
                      .entrants = {0, 1}});
        REQUIRE(eventually([&] { return !(collected = slots.collect()).empty(); }));
        CHECK(collected.at(0).label.revision == revision);
        CHECK((collected.at(0).requests[1] == requests));
    }
}
