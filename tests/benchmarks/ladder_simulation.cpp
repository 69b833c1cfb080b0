/// Prints how many games a ladder needs to rank as well as a round robin does.
#include <cstdio>

#include "tests/arena/formats/simulated_ladder.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

/// Mean misplacements of many trials: of the round robin, and of the ladder after each step.
struct Comparison {
    int trials = 0;
    int pairs = 0;  ///< of the round robin
    double round_robin = 0;
    static constexpr int steps = 40;
    std::array<double, steps> ladder{};

    /// The ladder stops at the round robin's number of pairs.
    int pairs_after(int step) const { return pairs * (step + 1) / steps; }
    int pairs_in(int step) const { return pairs_after(step) - pairs_after(step - 1); }

    void print(const char* what, int bots, double spread) const {
        std::printf("| %s | %d | %.0f | %.2f | %d |", what, bots, spread, round_robin / trials,
                    2 * pairs);
        // From here on the ladder stays as good, so that one lucky step does not count.
        int step = steps;
        while (step > 0 && ladder[step - 1] <= round_robin) --step;
        if (step == steps) {
            std::puts(" more | |");
        } else {
            const int needed = pairs_after(step);
            std::printf(" %d | %.1f |\n", 2 * needed, static_cast<double>(pairs) / needed);
        }
        std::fflush(stdout);
    }
};

constexpr int pairs_for_each_pairing = 2;

void rank_a_field(int bots, double spread, int trials) {
    Random random(1);
    Comparison sums{trials, pairs_for_each_pairing * bots * (bots - 1) / 2};
    for (int trial = 0; trial < trials; ++trial) {
        SimulatedLadder ladder(random_field(bots, spread, random), 0, random.next());
        SimulatedLadder all = ladder;
        for (int pair = 0; pair < pairs_for_each_pairing; ++pair) all.play_round_robin();
        sums.round_robin += all.mean_misplacement();
        for (int step = 0; step < Comparison::steps; ++step) {
            ladder.play_ladder(sums.pairs_in(step));
            sums.ladder[step] += ladder.mean_misplacement();
        }
    }
    sums.print("a whole field", bots, spread);
}

void place_a_newcomer(int bots, double spread) {
    constexpr int fields = 5;
    constexpr int newcomers = 40;
    constexpr int default_pairs = 50;
    Random random(1);
    Comparison sums{fields * newcomers, pairs_for_each_pairing * bots};
    for (int field = 0; field < fields; ++field) {
        SimulatedLadder standing(random_field(bots + 1, spread, random), 1, random.next());
        standing.play_ladder(default_pairs * (bots - 1));
        for (int newcomer = 0; newcomer < newcomers; ++newcomer) {
            SimulatedLadder ladder = standing;
            const double strength = spread * random.fraction();
            ladder.admit_last(strength, random.next());
            SimulatedLadder all = ladder;
            for (int pair = 0; pair < pairs_for_each_pairing; ++pair) all.play_gauntlet(bots);
            sums.round_robin += all.misplacements().back();
            for (int step = 0; step < Comparison::steps; ++step) {
                ladder.play_ladder(sums.pairs_in(step));
                sums.ladder[step] += ladder.misplacements().back();
            }
        }
    }
    sums.print("a newcomer", bots, spread);
}

}  // namespace

int main() {
    std::puts("| Placing | Bots | Spread, Elo | Places off | Round robin | Ladder | Times fewer |");
    std::puts("|---|---|---|---|---|---|---|");
    for (const double spread : {400, 1200, 2400}) rank_a_field(60, spread, 20);
    for (const double spread : {400, 1200, 2400}) place_a_newcomer(60, spread);
}
