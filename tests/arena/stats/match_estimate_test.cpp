/// The figures that a run of two bots shows.
#include "tests/arena/stats/meetings.hpp"
#include "tests/support/catch.hpp"

using namespace sungka::arena;
using namespace sungka::test;

namespace {

MatchEstimate of_run(const Pentanomial& counts) {
    return estimate_match(pairs(0, 1, counts), {});
}

/// The exact chance that equal bots show an LOS above 97.5%. `cells` are each pair's chances.
double chance_of_false_confidence(int pair_count, const std::array<double, 5>& cells) {
    std::map<Pentanomial, double> outcomes{{Pentanomial{}, 1.0}};
    for (int pair = 0; pair < pair_count; ++pair) {
        std::map<Pentanomial, double> next;
        for (const auto& [counts, chance] : outcomes) {
            for (std::size_t cell = 0; cell < cells.size(); ++cell) {
                Pentanomial more = counts;
                ++more[cell];
                if (cells[cell] > 0) next[more] += chance * cells[cell];
            }
        }
        outcomes = std::move(next);
    }
    double total = 0;
    for (const auto& [counts, chance] : outcomes) total += of_run(counts).los > 0.975 ? chance : 0;
    return total;
}

}  // namespace

TEST_CASE("a handful of pairs gives no false confidence") {
    using Cells = std::array<double, 5>;
    const int pair_count = GENERATE(1, 2, 3, 4, 5, 7, 10);
    for (const Cells& cells : {Cells{0.25, 0, 0.5, 0, 0.25}, Cells{0.5, 0, 0, 0, 0.5},
                               Cells{0.2, 0.1, 0.4, 0.1, 0.2}, Cells{0.05, 0, 0.9, 0, 0.05}}) {
        CAPTURE(pair_count, cells);
        // Few outcomes cannot hit 2.5% exactly: five pairs all won is 3.1% under pair scoring.
        CHECK(chance_of_false_confidence(pair_count, cells) < 0.035);
    }
}

TEST_CASE("many pairs give fishtest's figures") {
    const Pentanomial counts =
        GENERATE(Pentanomial{50, 10, 100, 12, 68}, Pentanomial{684, 55, 581, 42, 638},
                 Pentanomial{5, 4, 90, 11, 190});
    const MatchEstimate fishtest = estimate_match(counts);
    const MatchEstimate run = of_run(counts);
    CHECK(run.score == Approx(fishtest.score));
    CHECK(run.elo == Approx(fishtest.elo).margin(0.01));
    CHECK(run.elo95 == Approx(fishtest.elo95).epsilon(0.02));
    CHECK(run.los == Approx(fishtest.los).margin(0.005));
}

TEST_CASE("a sweep scores exactly 1 or 0, and its Elo is a bound") {
    const MatchEstimate won = of_run({0, 0, 0, 0, 1});
    const MatchEstimate lost = of_run({1, 0, 0, 0, 0});
    CHECK((won.score == 1 && won.bound == Bound::at_least));
    CHECK((lost.score == 0 && lost.bound == Bound::at_most));
    CHECK(won.los < 0.9);
    CHECK(won.los + lost.los == Approx(1));
}
