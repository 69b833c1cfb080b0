#include <sungka/error.hpp>

#include "bots/sigay/bench.hpp"
#include "bots/sigay/player.hpp"
#include "bots/sigay/think.hpp"
#include "tests/bots/exhaustive.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace sungka;
using namespace sungka::sigay;
using namespace sungka::test;
using namespace std::chrono_literals;

namespace {

/// Keeps the `info` lines. Its clock moves only when it is read.
class Listener : public SearchHost {
public:
    std::chrono::steady_clock::time_point now() override { return time += 100us; }
    void show(const Info& info) override { lines.push_back(info); }

    std::chrono::steady_clock::time_point time;
    std::vector<Info> lines;
};

/// A player that never looks in the user's cache folder.
struct Seat {
    Seat() {
        for (const Option& option : Player::options()) host.options.add(option);
        host.options.set("Tables", "none");
        host.options.set("Hash", "1");
    }
    explicit Seat(const Rules& rules) : Seat() { player.prepare(rules, host.options); }

    Move choose(const Position& position, const Limits& limits) {
        host.lines.clear();
        Search search(position, limits, host);
        const Move move = player.choose(position, search);
        nodes = search.nodes();
        elapsed = search.elapsed();
        REQUIRE(position.is_legal(move));
        return move;
    }

    Listener host;
    Player player;
    std::uint64_t nodes = 0;
    std::chrono::microseconds elapsed{};
};

}  // namespace

TEST_CASE("an unlimited search ends by itself with the exact score, on any number of threads") {
    const int threads = GENERATE(1, 3);
    Random random(8);
    for (int count = 0; count < 50; ++count) {
        const Position position = random_ending(random, 8);
        INFO(position.rules().full_form() << ' ' << position.fen());
        Listener host;
        Search search(position, {}, host);
        HashTable table(1 << 18);
        const Move move =
            think(position, search, {Endgames::build(position.rules(), 1)}, table, threads);

        Exhaustive exhaustive;
        const Side mover = position.mover();
        const int best = exhaustive.difference(position, mover);
        const int banked = position.store(mover) - position.store(opponent(mover));
        CHECK(exhaustive.after(position, move) == best);
        CHECK(host.lines.back().score == margin_with(position, (best - banked) * shell_value));
        CHECK(host.lines.back().depth < 250);
    }
}

TEST_CASE("Sigay plays whole games under any rules, however few nodes it has") {
    Random random(2);
    for (int count = 0; count < 30; ++count) {
        Rules rules = random_rules(random);
        rules.shells = std::min<int>(rules.shells, 3);
        Knowledge knowledge{Endgames::build(rules, 1), find_network(rules, {})};
        knowledge.series_forecast = forecast_series(rules, knowledge);
        HashTable table(1 << 16);
        for (Game game{Position(rules)}; !game.position().over();) {
            Listener host;
            Search search(game.position(), {.nodes = 1 + random.below(60)}, host);
            const Move move = think(game.position(), search, knowledge, table, 1);
            REQUIRE(game.position().is_legal(move));
            game.play(move);
        }
    }
}

TEST_CASE("the first turn under arcadia wins the series") {
    const Rules rules = Rules::parse("arcadia");
    const Limits limits = GENERATE(Limits{.nodes = 10'000}, Limits{.depth = 2},
                                   Limits{.time = {1000ms, 1000ms}, .increment = {10ms, 10ms}});
    Seat seat(rules);
    Position position(rules);
    int banked = 0;
    while (!position.over() && position.round() == 1 && position.mover() == Side::south) {
        position.play(seat.choose(position, limits));
        banked = position.store(Side::south);
    }
    CHECK(banked >= 92);
}

TEST_CASE("a turn that ends the series is followed only from its own positions") {
    const Rules rules = Rules::parse("arcadia");
    Seat seat(rules);
    Position position(rules);
    position.play(seat.choose(position, {.depth = 2}));
    seat.choose(position, {.depth = 2});
    CHECK(seat.nodes == 0);
    seat.choose(position, {.depth = 2});
    CHECK(seat.nodes > 0);
}

TEST_CASE("a large gain behind a poor-looking move is found") {
    const Rules rules = Rules::parse("traditional");
    const Position position = Position::parse(rules, "2,7,12,4,0,9,0/11/4,2,2,1,7,0,24/13 n");
    Seat seat(rules);
    CHECK(seat.choose(position, {.nodes = 60'000}) == 7);
    CHECK(seat.host.lines.back().score > 20 * shell_value);
}

TEST_CASE("a search keeps to its limits and tells what it found") {
    const Rules rules = Rules::parse("jaques-fixed");
    const Position start(rules);
    Seat seat(rules);

    const Move move = seat.choose(start, {.depth = 7});
    REQUIRE(seat.host.lines.size() == 7);
    const Info last = seat.host.lines.back();
    CHECK(last.depth == 7);
    CHECK(last.seldepth >= 7);
    CHECK(last.nodes == seat.nodes);
    CHECK(last.hashfull.has_value());
    REQUIRE(last.pv.size() >= 5);
    CHECK(last.pv[0] == move);
    Game line(start);
    for (const Move each : last.pv) CHECK_NOTHROW(line.play(each));

    seat.choose(start, {.nodes = 5000});
    CHECK(seat.nodes >= 5000);
    CHECK(seat.nodes < 5100);

    seat.choose(start, {.move_time = 10ms});
    CHECK(seat.elapsed > 8ms);
    CHECK(seat.elapsed < 10ms);

    seat.choose(start, {.time = {300ms, 300ms}});
    CHECK(seat.elapsed > 3ms);
    CHECK(seat.elapsed < 30ms);
}

TEST_CASE("a new game forgets the last, so play repeats exactly") {
    const Rules rules = Rules::parse("traditional,holes=4,shells=7");
    Seat seat(rules);
    const auto play = [&] {
        seat.player.new_game();
        seat.host.random = Random(5);
        std::vector<std::pair<Move, std::uint64_t>> record;
        for (Game game{Position(rules)}; !game.position().over(); game.play(record.back().first)) {
            const Move move = seat.choose(game.position(), {.depth = 5});
            record.emplace_back(move, seat.nodes);
        }
        return record;
    };
    CHECK(play() == play());
}

TEST_CASE("the opening choice is drawn from the mixed strategy") {
    const Rules rules = Rules::parse("jaques,holes=3,shells=5");
    const Knowledge knowledge{Endgames::build(rules, 30)};
    HashTable table(1 << 16);
    std::array<int, 4> counts{};
    for (int seed = 1; seed <= 300; ++seed) {
        Listener host;
        host.random = Random(seed);
        Search search(Position(rules), {}, host);
        ++counts[think(Position(rules), search, knowledge, table, 1)];
        REQUIRE(host.lines.back().score == 66);
    }
    CHECK(counts[1] == Approx(100).margin(25));
    CHECK(counts[3] == 0);
}

TEST_CASE("the score of a series counts the lead and half of this round") {
    const Rules rules = Rules::parse("jaques-series,holes=3,shells=2");
    const Position position = Position::parse(rules, "0,0,1/3/0,0,1/7 n play 2 5");
    Seat seat(rules);
    seat.choose(position, {});
    CHECK(seat.host.lines.back().score == -300);
}

TEST_CASE("refused files are reported, and Sigay plays without them") {
    const Rules rules = Rules::parse("jaques,holes=3,shells=2");
    const Scratch scratch;
    scratch.write(Endgames::file_in("", rules), "rubbish");
    Seat seat;
    seat.host.options.set("Tables", scratch.path());
    seat.host.options.set("Weights", scratch.path("absent"));
    CHECK_THROWS_WITH(
        seat.player.prepare(rules, seat.host.options),
        contains("cannot use the endgame table") && contains("cannot use the weights"));
    seat.choose(Position(rules), {.depth = 3});
}

TEST_CASE("the bench signature changes only when Sigay's play is meant to") {
    CHECK(bench(5).nodes == 19545);
}
