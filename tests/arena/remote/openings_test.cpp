#include "arena/model/opening_search.hpp"
#include "tests/arena/remote/cluster.hpp"
#include "tests/arena/remote/stand_in.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

Command match_of(int pairs, const std::string& out) {
    return {"match",
            "greedy",
            "random",
            "--depth",
            "1",
            "--seed",
            "1",
            "--out",
            out,
            "--rules",
            "arcadia-round,holes=5,shells=4",
            "--pairs",
            std::to_string(pairs)};
}

}  // namespace

TEST_CASE_METHOD(Cluster, "workers make the balanced openings that the arena would") {
    const Running one = start_worker("one");
    const Running other = start_worker("other");
    expect(0, via_nats(match_of(10, "remote")));
    expect(0, via_nats({"resume", "remote", "--pairs", "30"}));
    expect(0, match_of(30, "local"));
    CHECK_FALSE(workers_of_same_games("remote", "local").empty());
}

TEST_CASE_METHOD(Cluster, "a false opening from a worker is searched for again") {
    Running arena = start(via_nats(match_of(1, "remote")));
    {
        StandIn faulty(server.url());
        const auto answer = [](std::string_view job) {
            const arena::SearchId id = arena::decode_search(job).id;
            return std::vector{
                arena::encode_search_result({id, arena::BookOpening{.moves = "1 9"}})};
        };
        REQUIRE(eventually([&] { return faulty.serve_texts(answer) > 0; }));
    }
    const Running honest = start_worker("honest");
    CHECK_THAT(require_success(arena).errors, contains("a false opening"));
    expect(0, match_of(1, "local"));
    CHECK(workers_of_same_games("remote", "local") == std::set<std::string>{"honest"});
}
