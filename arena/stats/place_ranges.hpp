/// How far luck may have moved each place in a ranking.
#pragma once

#include <span>
#include <vector>

#include "arena/stats/ratings.hpp"

namespace sungka::arena {

struct PlaceRange {
    int best = 1;
    int worst = 1;

    bool operator==(const PlaceRange&) const = default;
};

/// For each player of `ranking`, which is best first, a range that holds its present place, and
/// with 95% confidence its place by true strength. `design_effects` multiply the ratings'
/// variances.
std::vector<PlaceRange> place_ranges(const RatingTable& table, std::span<const int> ranking,
                                     std::span<const double> design_effects);

/// The Elo gap that chance seldom exceeds (5% of the time), between two equal players who have
/// played this many games each against their equals.
double chance_gap(double games, double design_effect);

}  // namespace sungka::arena
