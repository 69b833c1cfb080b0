/// The covariance of a large field's ratings: the sandwich of rating_errors.hpp with no matrix.
#pragma once

#include "arena/stats/sparse/group_covariance.hpp"

namespace sungka::arena {

/// A rating's error is its error with South's advantage held, plus a multiple of the advantage's
/// error. Only the first is ever estimated. Variances are in logits squared.
class SparseCovariance {
public:
    SparseCovariance(const Field& field, const RatingModel& model, const RatingOptions& options);

    bool is_estimated() const;

    /// Measured from the anchors, or else from the group's origin.
    double variance(int player) const;

    /// For two players of one group.
    double gap_variance(int a, int b) const;

    double advantage_variance() const { return advantage_variance_; }

private:
    using Networks = std::vector<GroupNetwork>;

    Networks networks_of(const Field& field, const RatingModel& model,
                         const RatingOptions& options);
    template <class Push>
    std::vector<double> moves_after(Networks& networks, Push push_on) const;
    double shift_across(const Link& link) const;
    std::vector<LinkMatrix> noise_of(Networks& networks, const RatingModel& model,
                                     double plain_advantage_variance) const;
    double from_advantage(double shift, double covariance) const;

    // By player.
    std::vector<int> group_of_;
    std::vector<int> node_of_;
    std::vector<double> shifts_;  ///< its move as the advantage grows by 1
    std::vector<double>
        with_advantage_;  ///< its covariance with the advantage, leaving out that move

    std::vector<GroupCovariance> groups_;
    double advantage_variance_ = 0;
};

}  // namespace sungka::arena
