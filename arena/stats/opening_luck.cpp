#include "arena/stats/opening_luck.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace sungka::arena {
namespace {

/// Enough to estimate one correlation, and it bounds the memory.
constexpr std::size_t most_openings = 64;

/// Until the games show the correlation, a high one is assumed. It counts as a few observations.
constexpr double prior_correlation = 0.1;
constexpr double prior_weight = 8;

/// A residual is a pair's result less the mean of the same two bots' pairs.
struct BotSums {
    std::vector<double> residuals;    ///< summed over the opponents, by opening
    double squares = 0;               ///< of each residual
    std::vector<std::int64_t> pairs;  ///< by opponent

    /// The mean, over its pairs, of the number of opponents that it met from that pair's opening.
    double opponents_per_opening() {
        std::ranges::sort(pairs, std::greater());
        double shared = 0;
        double total = 0;
        for (std::size_t longer = 0; longer < pairs.size(); ++longer) {
            shared += static_cast<double>(2 * longer + 1) * static_cast<double>(pairs[longer]);
            total += static_cast<double>(pairs[longer]);
        }
        return total > 0 ? shared / total : 1;
    }
};

}  // namespace

void OpeningLuck::add(std::array<int, 2> bots, int cell) {
    assert(bots[0] < bots[1]);
    Series& series = series_[bots];
    ++series.pairs;
    if (series.first_cells.size() < most_openings)
        series.first_cells.push_back(static_cast<std::uint8_t>(cell));
}

std::vector<double> OpeningLuck::design_effects(int bots, std::span<const int> entries) const {
    std::vector<BotSums> sums(bots);
    for (const auto& [two, series] : series_) {
        const std::vector<std::uint8_t>& cells = series.first_cells;
        const double mean =
            std::accumulate(cells.begin(), cells.end(), 0.0) / static_cast<double>(cells.size());
        for (const int bot : two) {
            BotSums& own = sums[bot];
            own.pairs.push_back(series.pairs);
            own.residuals.resize(std::max(own.residuals.size(), cells.size()));
            for (std::size_t opening = 0; opening < cells.size(); ++opening) {
                const double residual =
                    bot == two[0] ? cells[opening] - mean : mean - cells[opening];
                own.residuals[opening] += residual;
                own.squares += residual * residual;
            }
        }
    }
    std::vector<double> opponents(bots);
    std::ranges::transform(sums, opponents.begin(), &BotSums::opponents_per_opening);

    double products = 0;       // of two residuals from one opening
    double most_products = 0;  // if they were fully correlated
    double observations = 0;
    for (const int bot : entries) {
        const BotSums& own = sums[bot];
        if (own.squares == 0 || opponents[bot] == 1) continue;
        products += std::inner_product(own.residuals.begin(), own.residuals.end(),
                                       own.residuals.begin(), -own.squares);
        most_products += (opponents[bot] - 1) * own.squares;
        observations += static_cast<double>(own.residuals.size() - 1);
    }
    const double seen = most_products > 0 ? std::clamp(products / most_products, 0.0, 1.0) : 0;
    const double correlation =
        std::lerp(prior_correlation, seen, observations / (observations + prior_weight));
    for (double& count : opponents) count = design_effect(count, correlation);
    return opponents;
}

}  // namespace sungka::arena
