#include "arena/stats/ratings.hpp"

#include <cmath>

#include <sungka/error.hpp>

#include "arena/stats/pentanomial.hpp"
#include "tests/arena/stats/meetings.hpp"
#include "tests/arena/stats/simulated_field.hpp"
#include "tests/support/catch.hpp"

using namespace sungka;
using namespace sungka::arena;
using namespace sungka::test;

TEST_CASE("two players get the gap and the error of their score") {
    const RatingTable table = rate(2, {games(0, 1, 25, 0, 75)}, {});
    const double error = elo_per_logit / std::sqrt(100 * 0.75 * 0.25);
    CHECK(table.ratings[1].elo == Approx(elo_of_odds(3) / 2));
    CHECK(table.ratings[0].elo == -table.ratings[1].elo);
    CHECK(table.ratings[0].error95 == Approx(z95 * error / 2));
    CHECK(table.gap_variance(0, 1) == Approx(error * error));
    CHECK(table.ranking == std::vector{1, 0});
}

TEST_CASE("draws narrow the error of single games") {
    const double decisive = rate(2, {games(0, 1, 50, 0, 50)}, {}).ratings[0].error95;
    CHECK(rate(2, {games(0, 1, 18, 64, 18)}, {}).ratings[0].error95 == Approx(0.6 * decisive));
}

TEST_CASE("the first mover's advantage is fitted or given") {
    // Odds of 6 as South and 2/3 as North are a gap of 2 and an advantage of 3.
    const std::vector meetings{games(0, 1, 60, 0, 10), games(1, 0, 30, 0, 20)};
    const RatingTable fitted = rate(2, meetings, {.fit_first_mover = true});
    CHECK(fitted.first_mover == Approx(elo_of_odds(3)));
    CHECK(fitted.first_mover_bound == Bound::none);
    CHECK(fitted.first_mover_error95 ==
          Approx(z95 * elo_per_logit * std::sqrt(1.0 / 60 + 1.0 / 10 + 1.0 / 30 + 1.0 / 20) / 2));
    CHECK(gap(fitted, 0, 1) == Approx(elo_of_odds(2)));

    const RatingTable given = rate(2, meetings, {.first_mover = elo_of_odds(3)});
    CHECK(gap(given, 0, 1) == Approx(elo_of_odds(2)));
    CHECK(given.first_mover_error95 == 0);
}

TEST_CASE("anchors hold, and the rest are fitted between them") {
    const RatingTable table = rate(3, {games(0, 1, 5, 0, 5), games(1, 2, 5, 0, 5)},
                                   {.anchors = {{0, 2800.5}, {2, 3000.5}}});
    CHECK(table.ratings[0].elo == 2800.5);
    CHECK(table.ratings[1].elo == Approx(2900.5));
    CHECK(table.ratings[2].elo == 3000.5);
    CHECK(table.ratings[0].error95 == 0);
    CHECK(table.ratings[1].error95 > 100);
}

TEST_CASE("an absurd anchor or advantage is refused") {
    CHECK_THROWS_AS(rate(1, {}, {.anchors = {{0, 1e300}}}), InputError);
    CHECK_THROWS_AS(rate(1, {}, {.first_mover = std::nan("")}), InputError);
}

TEST_CASE("the errors of two bots agree with the pentanomial ones") {
    const Pentanomial counts =
        GENERATE(Pentanomial{138, 42, 581, 55, 184}, Pentanomial{480, 0, 10, 0, 510},
                 Pentanomial{53, 16, 1856, 16, 59}, Pentanomial{20, 10, 270, 30, 670});
    const MatchEstimate match = estimate_match(counts);
    const RatingTable table = rate(2, {pairs(0, 1, counts)}, {.anchors = {{1, 0.0}}});
    CHECK(table.ratings[0].elo == Approx(match.elo).margin(0.01));
    CHECK(table.ratings[0].error95 == Approx(match.elo95).epsilon(0.02));
    CHECK(table.los(0, 1).value_or(0) == Approx(match.los).margin(0.005));
}

TEST_CASE("pairs and single games add up") {
    Meeting mixed = pairs(0, 1, {100, 0, 800, 0, 100});
    mixed.singles = games(0, 1, 500, 0, 500).singles;
    // The points vary by 200 from the pairs and 250 from the singles; 3,000 games inform by 750.
    CHECK(std::sqrt(rate(2, {mixed}, {}).gap_variance(0, 1)) ==
          Approx(elo_per_logit * std::sqrt(450) / 750).epsilon(0.01));
}

TEST_CASE("results with no spread still leave an honest error") {
    const auto error = [](const Meeting& meeting, double first_mover = 0) {
        return rate(2, {meeting}, {.anchors = {{1, 0.0}}, .first_mover = first_mover})
            .ratings[0]
            .error95;
    };
    // A bot that wins 1 pair in 5, 70 Elo, shows nothing in 10 pairs one time in 9.
    CHECK(error(pairs(0, 1, {0, 0, 10, 0, 0})) > 70);
    CHECK(error(games(0, 1, 0, 10, 0)) > 70);
    CHECK(error(pairs(0, 1, {0, 0, 1, 0, 0})) == Approx(error(games(0, 1, 1, 0, 1))));
    CHECK(error(pairs(0, 1, {0, 0, 1000, 0, 0})) < 5);
    CHECK(error(pairs(0, 1, {0, 0, 100, 0, 0}), 800) > 150);
}

TEST_CASE("95% intervals hold the true rating about 95% of the time") {
    const FieldScenario scenario = GENERATE(
        FieldScenario{.players = 4, .pairs = 30, .kind = PairKind::unpaired, .first_mover = 150},
        FieldScenario{.players = 4, .pairs = 30, .kind = PairKind::one_result},
        FieldScenario{.players = 4, .pairs = 100, .kind = PairKind::mostly_level},
        FieldScenario{.players = 4, .pairs = 30, .first_mover = 300},
        FieldScenario{.players = 12, .pairs = 1, .opponents = 3},
        FieldScenario{.players = 12, .pairs = 2, .opponents = 3, .kind = PairKind::one_result});
    CAPTURE(scenario.players, scenario.pairs, scenario.kind);
    const Coverage coverage = simulate_coverage(scenario, 1200 / scenario.players, 1);
    CHECK(coverage.ratings == Approx(0.955).margin(0.025));
    if (scenario.first_mover != 0) CHECK(coverage.first_mover == Approx(0.95).margin(0.035));
}
