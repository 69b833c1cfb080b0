#include "arena/stats/sparse/noise_columns.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sungka::arena {
namespace {

double column_product(const Column& left, const Column& right) {
    return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0);
}

void subtract_times(Column& column, double times, const Column& other) {
    for (std::size_t node = 0; node < column.size(); ++node) column[node] -= times * other[node];
}

}  // namespace

NoiseColumns::NoiseColumns(int nodes, std::span<const Edge> edges,
                           std::span<const double> variances)
    : nodes_(nodes), edges_(edges), deviations_(variances.size()) {
    std::ranges::transform(variances, deviations_.begin(),
                           [](double variance) { return std::sqrt(std::max(0.0, variance)); });
}

// Gram-Schmidt, in the inner product of the noise's covariance.
std::vector<Column> NoiseColumns::take_exactly(std::vector<Column> influences) {
    std::vector<Column> pushes;
    for (Column& influence : influences) {
        double known = 0;
        for (std::size_t index = 0; index < taken_.size(); ++index) {
            const double overlap = column_product(influence, taken_[index]);
            subtract_times(influence, overlap, influences_[index]);
            known += overlap * overlap;
        }
        Column push = covariance_times(influence);
        const double variance = column_product(influence, push);
        if (variance <= 1e-12 * known) continue;  // all that is new in it is rounding
        const double scale = 1 / std::sqrt(variance);
        for (double& value : influence) value *= scale;
        for (double& value : push) value *= scale;
        influences_.push_back(std::move(influence));
        taken_.push_back(push);
        pushes.push_back(std::move(push));
    }
    return pushes;
}

Column NoiseColumns::draw(int samples) {
    const std::array signs{1 / std::sqrt(samples), -1 / std::sqrt(samples)};
    Column push(nodes_);
    for (std::size_t index = 0; index < edges_.size(); ++index) {
        push_along(edges_[index], signs[random_.below(2)] * deviations_[index], push);
    }
    for (std::size_t index = 0; index < taken_.size(); ++index) {
        subtract_times(push, column_product(push, influences_[index]), taken_[index]);
    }
    return push;
}

Column NoiseColumns::covariance_times(const Column& column) const {
    Column product(nodes_);
    for (std::size_t index = 0; index < edges_.size(); ++index) {
        const double variance = deviations_[index] * deviations_[index];
        push_along(edges_[index], variance * gap_across(edges_[index], column), product);
    }
    return product;
}

}  // namespace sungka::arena
