/// Prints the SPRT's false pass and false fail rates over seeded runs, as a Markdown table.
#include <cstdio>
#include <cstdlib>

#include "tests/arena/stats/simulated_sprt.hpp"

using namespace sungka;
using namespace sungka::arena;
using namespace sungka::test;

namespace {

void print_row(const char* pairs, const SprtScenario& scenario, int runs, Random& seeds) {
    const SprtSettings& test = scenario.test;
    const SprtRates at_h0 = simulate_sprt(scenario, test.elo0, runs, seeds.next());
    const SprtRates at_h1 = simulate_sprt(scenario, test.elo1, runs, seeds.next());
    std::printf(
        "| %s [%g, %g] | %s | %d | %s | %.1f%% | %.1f%% | %.0f |\n",
        test.model == EloModel::logistic ? "logistic" : "normalized", test.elo0, test.elo1, pairs,
        scenario.slots, scenario.order == PairOrder::schedule ? "schedule" : "finishing",
        100 * at_h0.passed, 100 * (1 - at_h1.passed), (at_h0.mean_pairs + at_h1.mean_pairs) / 2);
    std::fflush(stdout);
}

}  // namespace

int main(int argc, char** argv) {
    const int runs = argc > 1 ? std::atoi(argv[1]) : 10'000;
    if (runs < 1) {
        std::fputs("usage: sprt_simulation [RUNS]\n", stderr);
        return 2;
    }
    std::puts("| Model | Level pairs | Slots | Order | False pass | False fail | Mean pairs |");
    std::puts("|---|---|---|---|---|---|---|");
    Random seeds(1);
    for (const EloModel model : {EloModel::normalized, EloModel::logistic}) {
        const SprtSettings test{.elo0 = 0, .elo1 = 20, .model = model};
        print_row("34%", {.test = test}, runs, seeds);
        print_row("34%", {.test = test, .slots = 64}, runs, seeds);
        print_row("34%", {.test = test, .slots = 64, .order = PairOrder::finishing}, runs, seeds);
        // So few decisive pairs cannot hold a lead of 20 logistic Elo.
        const double elo1 = model == EloModel::logistic ? 3 : 20;
        print_row("97%",
                  {.test = {.elo0 = 0, .elo1 = elo1, .model = model},
                   .even_shares = {0.014, 0.001, 0.97, 0.001, 0.014}},
                  runs, seeds);
    }
}
