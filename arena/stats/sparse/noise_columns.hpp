/// Splits the noise of a group's results into a few pushes, whose squares add up to its covariance.
#pragma once

#include <span>

#include <sungka/random.hpp>

#include "arena/stats/sparse/edge.hpp"

namespace sungka::arena {

class NoiseColumns {
public:
    /// The points on each edge vary independently, by `variances`. The edges must outlive this.
    NoiseColumns(int nodes, std::span<const Edge> edges, std::span<const double> variances);

    /// Takes out all the noise that these influences feel, and returns it as pushes, at most one
    /// for each. Nothing is left to chance in those.
    std::vector<Column> take_exactly(std::vector<Column> influences);

    /// A random push from the noise that is left, as one of `samples` that stand for it together.
    Column draw(int samples);

private:
    Column covariance_times(const Column& column) const;

    int nodes_;
    std::span<const Edge> edges_;
    std::vector<double> deviations_;
    std::vector<Column> influences_;  ///< what they feel is independent, with variance 1
    std::vector<Column> taken_;       ///< the covariance times each influence
    Random random_{2};
};

}  // namespace sungka::arena
