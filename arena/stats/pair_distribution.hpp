/// How pairs spread over the five pentanomial cells, and the moments of that spread.
#pragma once

#include <array>
#include <cmath>
#include <numeric>

#include "arena/stats/pentanomial.hpp"

namespace sungka::arena {

using Cells = std::array<double, 5>;

/// Mean points a game in each cell.
inline constexpr Cells cell_scores{0, 0.25, 0.5, 0.75, 1};

struct PairSample {
    Cells shares{};
    double pairs = 0;
};

/// An empty cell counts as 0.001 of a pair, as in fishtest, so that every outcome stays possible.
inline PairSample sample_of(const Pentanomial& counts) {
    PairSample sample;
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
        sample.shares[cell] = counts[cell] > 0 ? static_cast<double>(counts[cell]) : 0.001;
        sample.pairs += sample.shares[cell];
    }
    for (double& share : sample.shares) share /= sample.pairs;
    return sample;
}

inline double mean_score(const Cells& shares) {
    return std::inner_product(shares.begin(), shares.end(), cell_scores.begin(), 0.0);
}

inline double central_moment(const Cells& shares, int order) {
    const double mean = mean_score(shares);
    double moment = 0;
    for (std::size_t cell = 0; cell < shares.size(); ++cell) {
        double term = shares[cell];
        for (int power = 0; power < order; ++power) term *= cell_scores[cell] - mean;
        moment += term;
    }
    return moment;
}

inline double score_deviation(const Cells& shares) {
    return std::sqrt(central_moment(shares, 2));
}

}  // namespace sungka::arena
