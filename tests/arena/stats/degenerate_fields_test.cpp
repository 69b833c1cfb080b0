#include <algorithm>
#include <cmath>

#include <sungka/random.hpp>

#include "arena/stats/ratings.hpp"
#include "tests/arena/stats/meetings.hpp"
#include "tests/support/catch.hpp"

using namespace sungka;
using namespace sungka::arena;
using namespace sungka::test;

namespace {

std::vector<Meeting> ordinary_trio() {
    return {pairs(0, 1, {2, 1, 4, 0, 3}), pairs(1, 2, {1, 0, 5, 1, 3}), games(2, 0, 3, 1, 6)};
}

Meeting sweep(int winner, int loser, int count) {
    return pairs(winner, loser, {0, 0, 0, 0, count});
}

std::vector<Bound> bounds(const RatingTable& table) {
    std::vector<Bound> marks(table.ratings.size());
    std::ranges::transform(table.ratings, marks.begin(), &Rating::bound);
    return marks;
}

std::vector<Meeting> wild_meetings(int players, Random& random) {
    std::vector<Meeting> meetings(random.below(2 * players));
    const int digits = random.below(8);
    for (Meeting& meeting : meetings) {
        meeting.first = random.below(players);
        meeting.second = (meeting.first + 1 + random.below(players - 1)) % players;
        for (int cells = random.below(4); cells > 0; --cells) {
            auto& row = random.below(2) == 0 ? meeting.pairs[random.below(3)]
                                             : meeting.singles[random.below(2)];
            row[random.below(3)] = std::llround(std::pow(10, digits * random.fraction()));
        }
    }
    return meetings;
}

}  // namespace

TEST_CASE("players with no games are groups of one") {
    CHECK(rate(0, {}, {}).ratings.empty());
    const RatingTable table =
        rate(2, {{.first = 0, .second = 1}}, {.anchors = {{1, 50.0}}, .fit_first_mover = true});
    CHECK(table.ratings[0].elo == 0);
    CHECK(table.ratings[1].elo == 50);
    CHECK(table.ratings[1].group == 1);
    CHECK(bounds(table) == std::vector{Bound::none, Bound::none});
    CHECK(table.first_mover == 0);
}

TEST_CASE("groups that never met are rated apart, largest first") {
    const RatingTable table =
        rate(5, {games(0, 1, 1, 0, 3), games(2, 3, 2, 0, 2), games(3, 4, 2, 0, 2)},
             {.anchors = {{0, 1000.0}}});
    CHECK(table.ranking == std::vector{2, 3, 4, 1, 0});
    CHECK(table.ratings[4].group == 0);
    CHECK(table.ratings[4].elo == 0);
    CHECK(table.ratings[1].group == 1);
    CHECK(table.ratings[1].elo == Approx(1000 + elo_of_odds(3)));
    CHECK(table.los(3, 4) == 0.5);
    CHECK_FALSE(table.los(4, 1));
}

TEST_CASE("a sweep is rated as if one more game had been drawn") {
    const RatingTable table = rate(2, {sweep(1, 0, 10)}, {});
    CHECK(gap(table, 1, 0) == Approx(elo_of_odds(41)));
    CHECK(bounds(table) == std::vector{Bound::at_most, Bound::at_least});
    CHECK(table.ratings[0].error95 == Approx(244).margin(1));

    const RatingTable anchored = rate(2, {sweep(1, 0, 10)}, {.anchors = {{1, 0.0}}});
    CHECK(bounds(anchored) == std::vector{Bound::at_most, Bound::none});
}

TEST_CASE("bots that won or lost everything leave the others as they were") {
    const RatingOptions options{.fit_first_mover = GENERATE(false, true)};
    std::vector meetings = ordinary_trio();
    const RatingTable before = rate(3, meetings, options);
    meetings.insert(meetings.end(),
                    {sweep(3, 0, 1), sweep(3, 2, 50), sweep(1, 4, 5), sweep(3, 4, 5)});
    const RatingTable after = rate(5, meetings, options);

    CHECK(after.ranking == std::vector{3, 0, 1, 2, 4});
    CHECK(bounds(after) ==
          std::vector{Bound::none, Bound::none, Bound::none, Bound::at_least, Bound::at_most});
    CHECK(after.first_mover == Approx(before.first_mover));
    double sum = 0;
    for (const Rating& rating : after.ratings) sum += rating.elo;
    CHECK(sum == Approx(0).margin(1e-4));
    for (int player = 0; player < 3; ++player) {
        CHECK(gap(after, player, 0) == Approx(gap(before, player, 0)));
        CHECK(after.ratings[player].error95 == Approx(before.ratings[player].error95));
    }
    CHECK(after.ratings[3].error95 > 400);
    CHECK(after.ratings[4].error95 > 400);
}

TEST_CASE("a subgroup that won everything keeps its own gaps") {
    std::vector meetings = ordinary_trio();
    meetings.insert(meetings.end(), {games(3, 4, 6, 0, 2), sweep(4, 0, 5)});
    const RatingTable table = rate(5, meetings, {});
    CHECK(gap(table, 3, 4) == Approx(elo_of_odds(3)));
    CHECK(gap(table, 4, 0) == Approx(elo_of_odds(21)));
    CHECK(table.ratings[3].bound == Bound::at_least);
    CHECK(table.ratings[4].bound == Bound::at_least);
}

TEST_CASE("a bot that won everything stands above the best that it beat") {
    // Player 3 leads the ordinary players 0 and 1 through player 2, which only met the weaker.
    const RatingTable table =
        rate(4, {games(0, 1, 1000, 0, 1), sweep(2, 1, 1), sweep(3, 2, 1), sweep(3, 0, 1)}, {});
    CHECK(table.ranking.front() == 3);
}

TEST_CASE("the winner of a short sweep is not dragged below its loser") {
    // Player 0's short sweeps of 7 and 9 hold it down, while long ones lift player 5.
    const std::vector meetings{sweep(0, 5, 1), sweep(5, 6, 100), sweep(6, 8, 100), sweep(0, 7, 1),
                               sweep(0, 9, 1), sweep(0, 4, 100), sweep(1, 8, 100), sweep(1, 9, 100),
                               sweep(2, 7, 1), sweep(7, 8, 1),   sweep(4, 8, 1)};
    CHECK(gap(rate(10, meetings, {}), 0, 5) > 0);
}

TEST_CASE("a strict pecking order is a chain of sweeps") {
    std::vector<Meeting> meetings;
    for (int loser = 0; loser < 30; ++loser) {
        for (int winner = 0; winner < loser; ++winner) meetings.push_back(sweep(winner, loser, 1));
    }
    const RatingTable table = rate(30, meetings, {});
    for (int player = 1; player < 30; ++player) {
        CHECK(gap(table, player - 1, player) > elo_of_odds(5));
        CHECK(gap(table, player - 1, player) < elo_of_odds(8));
    }
    CHECK(table.ratings.front().bound == Bound::at_least);
    CHECK(table.ratings.back().bound == Bound::at_most);
}

TEST_CASE("a seat that won every game has a finite advantage, marked as a bound") {
    const RatingOptions fit{.fit_first_mover = true};
    const RatingTable south = rate(2, {pairs(0, 1, {0, 0, 10, 0, 0})}, fit);
    CHECK(south.first_mover == Approx(elo_of_odds(41)));
    CHECK(south.first_mover_bound == Bound::at_least);
    CHECK(south.first_mover_error95 > 300);
    CHECK(south.ratings[0].elo == 0);
    CHECK(south.ratings[0].error95 > 100);

    const RatingTable north = rate(2, {games(0, 1, 0, 0, 10), games(1, 0, 0, 0, 10)}, fit);
    CHECK(north.first_mover == Approx(-elo_of_odds(41)));
    CHECK(north.first_mover_bound == Bound::at_most);
}

TEST_CASE("the advantage is a bound when the ratings can explain all of North's points") {
    const RatingOptions fit{.fit_first_mover = true};
    CHECK(rate(2, {pairs(0, 1, {0, 0, 9, 0, 1})}, fit).first_mover_bound == Bound::at_least);
    CHECK(rate(2, {pairs(0, 1, {1, 0, 8, 0, 1})}, fit).first_mover_bound == Bound::none);
}

TEST_CASE("seats that were never swapped say nothing of the advantage") {
    const RatingTable table = rate(2, {games(0, 1, 30, 0, 10)}, {.fit_first_mover = true});
    CHECK(table.first_mover == Approx(0).margin(1e-3));
    CHECK(table.first_mover_error95 > 500);
    CHECK(gap(table, 0, 1) == Approx(elo_of_odds(3)));
}

TEST_CASE("any field gets finite ratings and errors") {
    const int most_dense = GENERATE(1000, 0);
    Random random(1);
    for (int trial = 0; trial < 1000; ++trial) {
        const int players = 2 + random.below(7);
        const double reach = std::pow(10, 5 * random.fraction());
        RatingOptions options{.first_mover = reach * (random.below(3) - 1),
                              .fit_first_mover = random.below(2) == 0,
                              .most_dense = most_dense};
        for (int anchors = random.below(3); anchors > 0; --anchors) {
            options.anchors[random.below(players)] = reach * (2 * random.fraction() - 1);
        }
        const RatingTable table = rate(players, wild_meetings(players, random), options);
        CAPTURE(most_dense, trial, reach);
        REQUIRE(std::isfinite(table.first_mover + table.first_mover_error95));
        for (int player = 0; player < players; ++player) {
            const Rating& rating = table.ratings[player];
            REQUIRE(std::isfinite(rating.elo + rating.error95));
            for (int other = 0; other < players; ++other)
                REQUIRE(std::isfinite(table.los(player, other).value_or(0)));
            const bool alone = std::ranges::count(table.ratings, rating.group, &Rating::group) == 1;
            REQUIRE((rating.error95 > 0) == !(alone || options.anchors.contains(player)));
        }
    }
}
