/// Maximum-likelihood Elo ratings of a field, with errors.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "arena/stats/matrix.hpp"

namespace sungka::arena {

/// All that two players did against each other. Points are those of `first`, in halves.
struct Meeting {
    int first = 0;
    int second = 0;

    /// pairs[a][b]: seat-swapped pairs in which `first` took a halves as South and b as North.
    /// A pair scored as one result counts as [0][0], [1][1] or [2][2].
    std::array<std::array<std::int64_t, 3>, 3> pairs{};

    /// singles[seat][a]: games of no known pair in which `first` took a halves from that seat.
    /// Seat 0 is South, the first mover.
    std::array<std::array<std::int64_t, 3>, 2> singles{};
};

/// The first player's share of the points. The two must have played.
double score_in(const Meeting& meeting);

struct RatingOptions {
    std::map<int, double> anchors;  ///< player to fixed rating
    double first_mover = 0;         ///< South's advantage in Elo, unless it is fitted
    bool fit_first_mover = false;
    std::stop_token stop;  ///< makes `rate` throw Stopped

    /// A field with more players is fitted with no dense matrix. It gets the same ratings, but its
    /// errors may be estimates. The default is the most bots in a run.
    int most_dense = 1000;
};

enum class Bound { none, at_least, at_most };

struct Rating {
    double elo = 0;
    double error95 = 0;
    Bound bound = Bound::none;  ///< set where the likelihood has no finite maximum
    int group = 0;              ///< ratings compare only within a group; 0 is the largest
};

class SparseCovariance;

struct RatingTable {
    std::vector<Rating> ratings;  ///< by player
    std::vector<int> ranking;     ///< players by group, then best first, then by number

    double first_mover = 0;
    double first_mover_error95 = 0;  ///< 0 unless it was fitted
    Bound first_mover_bound = Bound::none;

    /// Whether the ratings' errors, their gaps' variances and the LOS come from sampling.
    bool errors_estimated = false;

    /// Of the ratings, by player, in Elo squared; 0 across groups. A field of more than
    /// `most_dense` players has `sparse_covariance` in its place.
    SquareMatrix covariance;
    std::shared_ptr<const SparseCovariance> sparse_covariance;

    /// The variance of the difference between two ratings of one group, in Elo squared.
    double gap_variance(int a, int b) const;

    /// The likelihood that `a` is stronger than `b`. Empty if the games cannot tell.
    std::optional<double> los(int a, int b) const;
};

/// Every figure is finite. A group averages 0 unless it holds an anchor. A player with no games
/// is a group of one, with no error. Throws InputError for an option beyond 100,000 Elo.
RatingTable rate(int players, const std::vector<Meeting>& meetings, const RatingOptions& options);

}  // namespace sungka::arena
