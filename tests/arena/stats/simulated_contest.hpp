/// Seeded finals between entries whose true order is known, and how often their ranges are right.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>

#include <sungka/random.hpp>

#include "arena/stats/opening_luck.hpp"
#include "arena/stats/place_ranges.hpp"
#include "arena/stats/scale.hpp"

namespace sungka::test {

/// The half points of the first of two entries, as South and as North, from one opening.
using PairResult = std::function<std::array<int, 2>(int first, int second)>;

struct FinalScenario {
    std::vector<int> true_places;  ///< by entry
    int pairs = 1;
    std::function<PairResult(Random&)> draw_opening;
};

/// Entries evenly spread over `spread` Elo. Each opening makes each entry stronger or weaker, by up
/// to `swing` Elo.
inline FinalScenario model_final(int entries, int pairs, double spread, double swing) {
    FinalScenario scenario{std::vector<int>(entries), pairs};
    std::iota(scenario.true_places.begin(), scenario.true_places.end(), 1);
    scenario.draw_opening = [=](Random& random) -> PairResult {
        std::vector<double> elo(entries);
        for (int entry = 0; entry < entries; ++entry)
            elo[entry] = -spread * entry / (entries - 1) + swing * (2 * random.fraction() - 1);
        return [elo, &random](int first, int second) {
            const double chance = arena::expected_score(elo[first] - elo[second]);
            return std::array{random.fraction() < chance ? 2 : 0,
                              random.fraction() < chance ? 2 : 0};
        };
    };
    return scenario;
}

struct RangeCoverage {
    double mean = 0;          ///< the share of all ranges that held the true place
    double worst = 0;         ///< the same, for the entry for which it is least
    double width = 0;         ///< places in a range
    double right_places = 0;  ///< the share of the stated places that were the true ones
};

inline RangeCoverage simulate_ranges(const FinalScenario& scenario, int finals) {
    const int entries = static_cast<int>(scenario.true_places.size());
    Random random(1);
    RangeCoverage sums;
    std::vector<double> held(entries);
    for (int final = 0; final < finals; ++final) {
        arena::OpeningLuck luck;
        std::vector<arena::Meeting> meetings;
        for (int first = 0; first < entries; ++first) {
            for (int second = first + 1; second < entries; ++second)
                meetings.push_back({first, second});
        }
        for (int opening = 0; opening < scenario.pairs; ++opening) {
            const PairResult play = scenario.draw_opening(random);
            for (arena::Meeting& meeting : meetings) {
                const auto [south, north] = play(meeting.first, meeting.second);
                ++meeting.pairs[south][north];
                luck.add({meeting.first, meeting.second}, south + north);
            }
        }
        const arena::RatingTable table = rate(entries, meetings, {});
        // Ties go by lot, and not by the entries' numbers, which may be the true order.
        std::vector<int> ranking = table.ranking;
        random.shuffle(ranking);
        std::ranges::stable_sort(ranking, std::greater(),
                                 [&](int entry) { return table.ratings[entry].elo; });
        const auto ranges = place_ranges(table, ranking, luck.design_effects(entries, ranking));
        for (int index = 0; index < entries; ++index) {
            const int truth = scenario.true_places[ranking[index]];
            held[ranking[index]] += ranges[index].best <= truth && truth <= ranges[index].worst;
            sums.width += ranges[index].worst - ranges[index].best + 1;
            sums.right_places += truth == index + 1;
        }
    }
    const double count = static_cast<double>(finals) * entries;
    return {std::reduce(held.begin(), held.end()) / count, std::ranges::min(held) / finals,
            sums.width / count, sums.right_places / count};
}

}  // namespace sungka::test
