/// Prints how often a contest's 95% ranges hold the true place. With a round robin as its
/// argument, it draws finals from that run's openings, and takes the whole run as the truth.
#include <cstdio>

#include "arena/stats/tally.hpp"
#include "arena/store/store.hpp"
#include "tests/arena/stats/simulated_contest.hpp"

using namespace sungka;
using namespace sungka::arena;
using namespace sungka::test;

namespace {

void print_row(const std::string& field, const FinalScenario& scenario) {
    const RangeCoverage seen =
        simulate_ranges(scenario, scenario.true_places.size() > 20 ? 300 : 2000);
    std::printf("| %s | %d | %.0f%% | %.1f%% | %.1f%% | %.1f |\n", field.c_str(), scenario.pairs,
                100 * seen.right_places, 100 * seen.mean, 100 * seen.worst, seen.width);
}

FinalScenario resampled(const Store& store) {
    const int bots = static_cast<int>(store.plan().entrants.size());
    std::vector<std::map<std::array<int, 2>, std::array<int, 2>>> openings(store.plan().pairs);
    const int pairings = bots * (bots - 1) / 2;
    store.pairs()([&](const PairRecord& pair) {
        const std::array result{halves_for(pair.games[0].margin.value()),
                                halves_for(-pair.games[1].margin.value())};
        openings.at((pair.label.number - 1) / pairings)[pair.games[0].entrants] = result;
    });
    std::erase_if(openings, [&](const auto& played) { return std::ssize(played) < pairings; });
    std::vector<int> halves(bots);
    for (const auto& played : openings) {
        for (const auto& [two, result] : played) {
            halves[two[0]] += result[0] + result[1];
            halves[two[1]] += 4 - result[0] - result[1];
        }
    }
    FinalScenario scenario;
    for (const int own : halves) {
        scenario.true_places.push_back(1 + static_cast<int>(std::ranges::count_if(
                                               halves, [&](int other) { return other > own; })));
    }
    scenario.draw_opening = [openings](Random& random) -> PairResult {
        return [opening = random.pick(openings)](int first, int second) {
            return opening.at({first, second});
        };
    };
    return scenario;
}

}  // namespace

int main(int argc, char** argv) {
    std::puts("| Field | Pairs | Places right | Ranges right | For the worst entry | Width |");
    std::puts("|---|---|---|---|---|---|");
    if (argc > 1) {
        FinalScenario scenario = resampled(Store(argv[1], Store::Access::read));
        for (const int pairs : {1, 2, 5, 20, 50}) {
            scenario.pairs = pairs;
            print_row(argv[1], scenario);
        }
        return 0;
    }
    for (const int entries : {3, 11, 60}) {
        for (const auto& [spread, swing] :
             {std::pair{10, 0}, {800, 0}, {10, 200}, {800, 200}, {800, 400}}) {
            const std::string field = std::to_string(entries) + " entries over " +
                                      std::to_string(spread) + " Elo, swing " +
                                      std::to_string(swing);
            for (const int pairs : {1, 2, 5, 50})
                print_row(field, model_final(entries, pairs, spread, swing));
        }
    }
}
