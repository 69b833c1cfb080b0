/// The Elo scale and the normal distribution, as all the statistics use them.
#pragma once

#include <cmath>
#include <numbers>

namespace sungka::arena {

inline constexpr double elo_per_logit = 400 / std::numbers::ln10;

/// Normalized Elo for each standard deviation by which a pair's mean score lies above 1/2.
inline constexpr double nelo_per_deviation = std::numbers::sqrt2 * elo_per_logit;

/// Half the width of a 95% interval, in standard deviations.
inline constexpr double z95 = 1.959963984540054;

inline double expected_score(double elo) {
    return 1 / (1 + std::exp(-elo / elo_per_logit));
}

inline double normal_cdf(double deviations) {
    return std::erfc(-deviations / std::numbers::sqrt2) / 2;
}

}  // namespace sungka::arena
