#include "arena/formats/results.hpp"

#include "arena/formats/sprt/options.hpp"
#include "arena/formats/sprt/state.hpp"
#include "tests/support/catch.hpp"

using namespace sungka;
using namespace sungka::arena;

namespace {

/// The margins are bot 0's. Pairs with the same `move` are the same move for move.
PairRecord pair_of(int as_south, int as_north, Move move = 1) {
    PairRecord pair;
    pair.games[0] = {.entrants = {0, 1}, .plies = {{move}}, .margin = as_south};
    pair.games[1] = {.entrants = {1, 0}, .plies = {{move}}, .margin = -as_north};
    return pair;
}

}  // namespace

TEST_CASE("pair scoring adds the margins") {
    CHECK(Tally(2, Scoring::game, false).add(pair_of(10, -4)) == 2);
    CHECK(Tally(2, Scoring::pair, false).add(pair_of(10, -4)) == 4);
    CHECK(Tally(2, Scoring::pair, false).add(pair_of(4, -4)) == 2);
    CHECK(Tally(2, Scoring::game, false).add(pair_of(0, -4)) == 1);
}

TEST_CASE("under pair scoring the bot with more forfeits loses") {
    PairRecord pair = pair_of(98, -98);
    pair.games[1].forfeits[1] = Fault{};
    CHECK(Tally(2, Scoring::pair, false).add(pair) == 0);
    pair.games[0].forfeits[1] = Fault{};
    CHECK(Tally(2, Scoring::pair, false).add(pair) == 2);
}

TEST_CASE("a double forfeit leaves its pair out") {
    PairRecord pair = pair_of(10, 10);
    pair.games[1].forfeits = {Fault{}, Fault{}};
    pair.games[1].margin.reset();
    Tally tally(2, Scoring::game, false);
    CHECK_FALSE(tally.add(pair));
    CHECK(tally.pentanomial() == Pentanomial{});
    CHECK(tally.bots()[0].forfeits() == 1);
    CHECK(tally.games() == 2);
}

TEST_CASE("repeats count once until two pairs differ") {
    const Plan plan{.entrants = {{}, {}}};
    std::vector<PairRecord> stored;
    Results results(plan, [&](const PairVisitor& visit) {
        for (const PairRecord& pair : stored) visit(pair);
    });
    const auto add = [&](PairRecord pair) {
        pair.label = {.number = std::ssize(stored) + 1, .opening_repeats = !stored.empty()};
        stored.push_back(pair);
        results.add(pair);
    };
    for (int count = 0; count < 3; ++count) add(pair_of(2, 2));
    CHECK(results.tally().pentanomial() == Pentanomial{0, 0, 0, 0, 1});
    CHECK(results.tally().duplicates() == 2);

    add(pair_of(-2, -2, 5));
    add(pair_of(2, 2));
    CHECK(results.tally().pentanomial() == Pentanomial{1, 0, 0, 0, 4});
    CHECK(results.tally().duplicates() == 0);
}

TEST_CASE("a pair that is not level starts an SPRT's count of level pairs afresh") {
    Plan plan{.format = "sprt", .entrants = {{}, {}}};
    set_sprt_settings(plan, {.elo1 = 1});
    Results results(plan, {});
    std::int64_t number = 0;
    while (!results.concluded()) {
        PairRecord pair = ++number == 1000 ? pair_of(2, 2) : pair_of(2, -2);
        pair.label.number = number;
        results.add(pair);
    }
    CHECK(number == 2000);
    CHECK(results.state<Sprt>().stop() == Sprt::Stop::no_difference);
}
