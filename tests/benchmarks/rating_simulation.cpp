/// Prints how often the ratings' 95% intervals hold the truth, and how long large fields take.
#include <chrono>
#include <cstdio>

#include "tests/arena/stats/simulated_field.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

void print_coverage(const char* name, FieldScenario scenario) {
    std::printf("| %s |", name);
    for (const PairKind kind : {PairKind::unpaired, PairKind::independent, PairKind::one_result,
                                PairKind::mostly_level}) {
        scenario.kind = kind;
        std::printf(" %.1f%% |",
                    100 * simulate_coverage(scenario, 40'000 / scenario.players, 1).ratings);
    }
    std::puts("");
}

void print_time(const char* name, const FieldScenario& scenario) {
    Random random(1);
    const auto meetings = play_field(scenario, random);
    const auto start = std::chrono::steady_clock::now();
    rate(scenario.players, meetings, {.fit_first_mover = true});
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::printf("| %s | %.3f s |\n", name, taken.count());
}

}  // namespace

int main() {
    std::puts("| Field | Single games | Independent pairs | Pair scoring | Mostly level pairs |");
    std::puts("|---|---|---|---|---|");
    print_coverage("2 bots, 5 pairs", {.pairs = 5});
    print_coverage("2 bots, 20 pairs", {.pairs = 20});
    print_coverage("2 bots, 500 pairs", {.pairs = 500});
    print_coverage("8 bots, all meet, 2 pairs", {.players = 8, .pairs = 2, .spread = 400});
    print_coverage("8 bots, all meet, 50 pairs", {.players = 8, .pairs = 50, .spread = 400});
    print_coverage("32 bots, 6 opponents, 1 pair", {.players = 32, .opponents = 3, .spread = 400});
    print_coverage("32 bots, 6 opponents, 2 pairs",
                   {.players = 32, .pairs = 2, .opponents = 3, .spread = 400});

    std::puts("\n| Field | Time |\n|---|---|");
    print_time("100 bots, all meet", {.players = 100, .pairs = 100, .spread = 1000});
    print_time("1,000 bots, 10 opponents", {.players = 1000, .opponents = 5, .spread = 1000});
    print_time("1,000 bots, all meet", {.players = 1000, .spread = 1000});
}
