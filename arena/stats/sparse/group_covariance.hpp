/// The covariance of one group's ratings with South's advantage held, in memory that is linear.
#pragma once

#include "arena/stats/sparse/local_covariance.hpp"

namespace sungka::arena {

/// How many pushes stand for the noise of a large group.
struct Sampling {
    int broad = 0;   ///< exact ones for the broadest moves, such as the drift along a chain
    int random = 0;  ///< random ones for the rest
};

/// Players are given by their nodes, and variances are in logits squared.
class GroupCovariance {
public:
    /// A group of up to this size gets a push for each player, and so nothing is estimated.
    static constexpr int most_exact = 128;

    /// `variances` are those of the points on each of the network's edges.
    GroupCovariance(GroupNetwork& network, std::span<const double> variances, Sampling sampling);

    bool is_estimated() const { return local_.has_value(); }
    double variance(int player) const;
    double gap_variance(int a, int b) const;

private:
    void add_moves(GroupNetwork& network, const std::vector<Column>& pushes);

    std::optional<LocalCovariance> local_;

    /// By player: its move after each push, less the local part.
    std::vector<std::vector<float>> moves_;
};

}  // namespace sungka::arena
