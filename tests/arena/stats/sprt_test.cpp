#include "arena/stats/sprt.hpp"

#include <cmath>

#include "tests/arena/stats/simulated_sprt.hpp"
#include "tests/support/catch.hpp"

using namespace sungka;
using namespace sungka::arena;
using namespace sungka::test;

namespace {

/// Wald's ratio for pairs that are only ever won twice or lost twice.
double binomial_llr(double wins, double losses, double score0, double score1) {
    return wins * std::log(score1 / score0) + losses * std::log((1 - score1) / (1 - score0));
}

double binomial_score(double nelo) {
    const double lead = nelo / nelo_per_deviation;
    return (1 + lead / std::hypot(1.0, lead)) / 2;
}

Pentanomial wild_counts(Random& random) {
    Pentanomial counts{};
    for (auto& count : counts) {
        if (random.below(2) == 0) count = std::llround(std::pow(10, 12 * random.fraction()));
    }
    return counts;
}

}  // namespace

TEST_CASE("a match estimate follows its formulas") {
    // The mean is 3/4 and the variance 1/16, over 400 pairs.
    const MatchEstimate estimate = estimate_match({0, 0, 200, 0, 200});
    CHECK(estimate.has_spread);
    CHECK(estimate.elo == Approx(400 * std::log10(3)).margin(0.01));
    CHECK(expected_score(estimate.elo_high) == Approx(0.75 + 1.96 * 0.25 / 20).margin(1e-5));
    CHECK(expected_score(estimate.elo_low) == Approx(0.75 - 1.96 * 0.25 / 20).margin(1e-5));
    CHECK(estimate.nelo == Approx(800 / std::sqrt(2) / std::log(10)).margin(0.01));
    // 55 pairs to 45 is a shade over one standard error.
    CHECK(estimate_match({45, 0, 0, 0, 55}).los == Approx(0.8426).margin(1e-4));
}

TEST_CASE("pairs that are all in one cell have no spread") {
    CHECK_FALSE(estimate_match({}).has_spread);
    CHECK_FALSE(estimate_match({0, 0, 500, 0, 0}).has_spread);
    CHECK(estimate_match({0, 0, 500, 1, 0}).has_spread);
}

TEST_CASE("with only won and lost pairs the LLR is the binomial one") {
    CHECK(log_likelihood_ratio({4000, 0, 0, 0, 6000},
                               {.elo0 = -10, .elo1 = 30, .model = EloModel::logistic}) ==
          Approx(binomial_llr(6000, 4000, expected_score(-10), expected_score(30))));
    CHECK(log_likelihood_ratio({4000, 0, 0, 0, 6000}, {.elo0 = 0, .elo1 = 20}) ==
          Approx(binomial_llr(6000, 4000, 0.5, binomial_score(20))));
    CHECK(log_likelihood_ratio({1000, 0, 0, 0, 9000}, {.elo0 = 250, .elo1 = 300}) ==
          Approx(binomial_llr(9000, 1000, binomial_score(250), binomial_score(300))));
}

TEST_CASE("the verdict comes at Wald's limits") {
    const SprtSettings test{.alpha = 0.05, .beta = 0.1};
    CHECK(llr_bounds(test).upper == Approx(std::log(18)));
    CHECK(llr_bounds(test).lower == Approx(-std::log(9.5)));
    CHECK(verdict_at(2.9, test) == SprtVerdict::h1);
    CHECK(verdict_at(2.88, test) == SprtVerdict::undecided);
    CHECK(verdict_at(-2.25, test) == SprtVerdict::undecided);
    CHECK(verdict_at(-2.26, test) == SprtVerdict::h0);
}

TEST_CASE("any counts and bounds give finite figures, mirrored for the other bot") {
    const EloModel model = GENERATE(EloModel::normalized, EloModel::logistic);
    Random random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        const Pentanomial counts = wild_counts(random);
        const Pentanomial mirror{counts[4], counts[3], counts[2], counts[1], counts[0]};
        const double reach = std::pow(10, 5 * random.fraction());
        const double elo0 = reach * (2 * random.fraction() - 1);
        const double elo1 = elo0 + reach * random.fraction();
        CAPTURE(counts, elo0, elo1);
        const double llr =
            log_likelihood_ratio(counts, {.elo0 = elo0, .elo1 = elo1, .model = model});
        REQUIRE(std::isfinite(llr));
        if (reach < 100) {
            REQUIRE(log_likelihood_ratio(mirror, {.elo0 = -elo1, .elo1 = -elo0, .model = model}) ==
                    Approx(-llr).epsilon(1e-4).margin(1e-3));
        }
        const MatchEstimate match = estimate_match(counts);
        REQUIRE(std::isfinite(match.elo + match.elo95 + match.los + match.nelo + match.nelo95));
    }
}

TEST_CASE("false passes and false fails stay near alpha and beta") {
    const EloModel model = GENERATE(EloModel::normalized, EloModel::logistic);
    // Wide bounds keep the runs short. Over 500 runs, 0.1 has a standard error of 0.013.
    const SprtScenario scenario{
        .test = {.elo0 = 0, .elo1 = 60, .alpha = 0.1, .beta = 0.2, .model = model}, .slots = 32};
    CHECK(simulate_sprt(scenario, 0, 500, 1).passed == Approx(0.1).margin(0.04));
    CHECK(1 - simulate_sprt(scenario, 60, 500, 2).passed == Approx(0.2).margin(0.06));
}

TEST_CASE("taking pairs as they finish would pass far too many") {
    const SprtScenario scenario{
        .test = {.elo0 = 0, .elo1 = 60}, .slots = 32, .order = PairOrder::finishing};
    CHECK(simulate_sprt(scenario, 0, 200, 1).passed > 0.2);
}
