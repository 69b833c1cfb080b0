#include "tests/arena/stats/large_fields.hpp"

#include "arena/base/errors.hpp"
#include "tests/arena/stats/meetings.hpp"
#include "tests/support/catch.hpp"

using namespace sungka;
using namespace sungka::arena;
using namespace sungka::test;

namespace {

RatingTable rate_sparsely(int players, const std::vector<Meeting>& meetings,
                          RatingOptions options) {
    options.most_dense = 0;
    return rate(players, meetings, options);
}

/// So that a chain does not run in the order of its players' numbers.
std::vector<int> shuffled_players(int players) {
    std::vector<int> order(players);
    for (int player = 0; player < players; ++player) order[player] = player;
    Random(1).shuffle(order);
    return order;
}

}  // namespace

TEST_CASE("estimated errors are close to the exact ones in every shape of field") {
    constexpr int players = 260;
    const auto [shape, name] = GENERATE(from_range(std::begin(shapes), std::end(shapes)));
    // Each shape once as pairs with no options, and once as single games with all of them.
    const bool paired = GENERATE(true, false);
    RatingOptions options;
    if (!paired) options = {.anchors = {{1, 0.0}, {5, 200.0}}, .fit_first_mover = true};
    CAPTURE(name, paired);

    const LargeField field(shape, players, 20 * players, paired);
    const RatingTable exact = rate(players, field.meetings(), options);
    const RatingTable table = rate_sparsely(players, field.meetings(), options);
    CHECK_FALSE(exact.errors_estimated);
    CHECK(table.errors_estimated == (shape != Shape::groups));
    CHECK(table.first_mover == Approx(exact.first_mover).margin(1e-3));
    CHECK(table.first_mover_error95 == Approx(exact.first_mover_error95).epsilon(0.01));

    const Deviation off(table, exact);
    CHECK(off.elo < 1e-3);
    CHECK(off.typical_error < (table.errors_estimated ? 0.03 : 1e-5));
    CHECK(off.worst_error < (table.errors_estimated ? 0.15 : 1e-5));
    CHECK(off.worst_los < (table.errors_estimated ? 0.1 : 1e-5));
}

TEST_CASE("two crowds that one game joins have the error of that game") {
    constexpr int crowd = 150;
    std::vector meetings = LargeField(Shape::random, crowd, 40 * crowd, false).meetings();
    for (Meeting meeting : std::vector(meetings)) {
        meeting.first += crowd;
        meeting.second += crowd;
        meetings.push_back(meeting);
    }
    const bool is_sweep = GENERATE(false, true);
    meetings.push_back(is_sweep ? games(3, crowd + 7, 1, 0, 0) : games(3, crowd + 7, 0, 1, 0));
    const RatingTable table = rate_sparsely(2 * crowd, meetings, {});
    const Deviation off(table, rate(2 * crowd, meetings, {}));
    CHECK(table.ratings[crowd].error95 > 250);
    CHECK(off.elo < 1e-3);
    CHECK(off.worst_error < 0.05);
}

TEST_CASE("the fit with no dense matrix agrees with the dense one on tangles of sweeps") {
    Random random(2);
    for (int trial = 0; trial < 200; ++trial) {
        const int players = 2 + random.below(12);
        std::vector<Meeting> meetings(random.below(3 * players));
        for (Meeting& meeting : meetings) {
            const int south = random.below(players);
            meeting = games(south, (south + 1 + random.below(players - 1)) % players,
                            random.below(4), random.below(5) / 4, random.below(3) / 2);
            meeting.pairs[random.below(3)][random.below(3)] = random.below(3) / 2;
        }
        RatingOptions options{.fit_first_mover = trial % 2 == 0};
        for (int anchor = 0; anchor < trial % 3; ++anchor) options.anchors[anchor] = 100 * anchor;
        CAPTURE(trial);
        const Deviation off(rate_sparsely(players, meetings, options),
                            rate(players, meetings, options));
        REQUIRE(off.elo < 0.01);
        REQUIRE(off.worst_error < 1e-3);
    }
}

TEST_CASE("a long chain has the ratings and errors of its links added up") {
    constexpr int players = 1500;
    const std::vector<int> order = shuffled_players(players);
    std::vector<Meeting> meetings;
    for (int place = 1; place < players; ++place) {
        meetings.push_back(games(order[place], order[place - 1], 30, 0, 10));
    }
    const double link_error =
        rate(2, {games(1, 0, 30, 0, 10)}, {.anchors = {{0, 0.0}}}).ratings[1].error95;
    const RatingTable table = rate(players, meetings, {.anchors = {{order[0], 0.0}}});
    CHECK(table.errors_estimated);
    for (const int place : {1, 100, 700, players - 1}) {
        CHECK(table.ratings[order[place]].elo == Approx(place * elo_of_odds(3)).epsilon(1e-8));
        CHECK(table.ratings[order[place]].error95 ==
              Approx(std::sqrt(place) * link_error).epsilon(0.05));
    }

    // The seats were never swapped, so the ratings can stand in for any advantage.
    const RatingTable fitted = rate(players, meetings, {.fit_first_mover = true});
    CHECK(fitted.first_mover == Approx(0).margin(1e-3));
    CHECK(fitted.first_mover_error95 > 500);
}

TEST_CASE("in a long chain of sweeps only neighbours get a made-up draw") {
    constexpr int players = 1200;
    const std::vector<int> order = shuffled_players(players);
    std::vector<Meeting> meetings;
    for (int place = 1; place < players; ++place) {
        meetings.push_back(games(order[place], order[place - 1], 20, 0, 0));
        if (place > 10) meetings.push_back(games(order[place], order[0], 1, 0, 0));
    }
    const RatingTable table = rate(players, meetings, {});
    CHECK(gap(table, order.back(), order.front()) == Approx((players - 1) * elo_of_odds(41)));
    CHECK(table.ratings[order.front()].bound == Bound::at_most);
    CHECK(table.ratings[order[600]].bound == Bound::none);
    CHECK(table.ratings[order.back()].bound == Bound::at_least);
}

TEST_CASE("a fit that is asked to stop throws") {
    std::stop_source source;
    const RatingOptions options{.stop = source.get_token(), .most_dense = GENERATE(0, 1000)};
    const std::vector meetings{games(0, 1, 3, 0, 1)};
    CHECK(gap(rate(2, meetings, options), 0, 1) == Approx(elo_of_odds(3)));
    source.request_stop();
    CHECK_THROWS_AS(rate(2, meetings, options), Stopped);
}
