/// The Elo difference of two bots, from counts of their pairs.
#pragma once

#include <array>
#include <cstdint>

#include "arena/stats/ratings.hpp"

namespace sungka::arena {

/// Pairs in which the first bot scored 0, 1/2, 1, 3/2 and 2 points.
using Pentanomial = std::array<std::int64_t, 5>;

/// Every figure is finite, whatever the counts.
struct MatchEstimate {
    double score = 0.5;  ///< mean points a game
    double elo = 0;
    double elo95 = 0;  ///< half the width of the 95% interval
    double elo_low = 0;
    double elo_high = 0;
    double los = 0.5;  ///< likelihood of superiority, 0 to 1
    double nelo = 0;
    double nelo95 = 0;

    Bound bound = Bound::none;  ///< of `elo`, after a sweep

    /// False if all pairs are in one cell. nElo then means nothing to a user.
    bool has_spread = false;
    bool has_error = false;  ///< whether `elo95` and `los` mean anything
};

/// By fishtest's formulas, which need many pairs.
MatchEstimate estimate_match(const Pentanomial& counts);

/// The score, Elo, error and LOS that the rating table gives two bots, which hold for few pairs
/// too. nElo is fishtest's. Anchors are ignored, because the gap between two anchored bots would be
/// fixed and not measured.
MatchEstimate estimate_match(const Meeting& meeting, RatingOptions options);

}  // namespace sungka::arena
