/// What a field's results can determine: which players can be compared, and which gaps have no
/// finite best fit.
#pragma once

#include <array>
#include <vector>

#include "arena/stats/ratings.hpp"

namespace sungka::arena {

/// The games that a meeting's first player played from one seat, and its points in them.
struct SeatTotal {
    double games = 0;
    double points = 0;
};

/// By the first player's seat, over pairs and singles alike.
std::array<SeatTotal, 2> seat_totals(const Meeting& meeting);

/// Players joined by games.
struct Group {
    std::vector<int> players;
    bool anchored = false;

    /// The tier that the rest are measured from: that of the anchors, or else the largest.
    std::vector<int> core;

    /// With no anchor, errors are measured from these players' mean. Leaving out the other tiers
    /// keeps a sweep's wide error from spreading to everyone.
    const std::vector<int>& origin() const { return core.size() > 1 ? core : players; }
};

/// A tier is a set of players who all took points from each other, directly or through others, so
/// that their gaps are finite. Between two tiers, one won every game.
struct Field {
    std::vector<Group> groups;  ///< largest first
    std::vector<int> tier;      ///< by player: the lowest-numbered player of its tier
    std::vector<Bound> bounds;  ///< by player

    /// By meeting: its players' tiers differ, and no third tier lies between them.
    std::vector<bool> joins_adjacent_tiers;
};

Field survey_field(int players, const std::vector<Meeting>& meetings, const RatingOptions& options);

/// Whether the likelihood never falls as the advantage of `seat` (0 is South) grows without limit.
bool advantage_is_unbounded(int seat, const Field& field, const std::vector<Meeting>& meetings,
                            const RatingOptions& options);

}  // namespace sungka::arena
