#include "arena/stats/sparse/laplacian.hpp"

#include <algorithm>
#include <utility>

#include "arena/stats/stop.hpp"

namespace sungka::arena {
namespace {

/// Each costs about as much as a new factor, with which a solution takes ten or twenty rounds.
constexpr int most_rounds_with_diagonal = 100;
constexpr int most_rounds_with_old_factor = 20;

/// Reached only if rounding keeps a solution from its tolerance.
constexpr int most_rounds_with_new_factor = 1000;

template <std::size_t width>
using Lanes = std::array<double, width>;

template <std::size_t width>
Lanes<width> lane_products(const Rows<width>& left, const Rows<width>& right) {
    Lanes<width> sums{};
    for (std::size_t node = 0; node < left.size(); ++node) {
        for (std::size_t lane = 0; lane < width; ++lane) {
            sums[lane] += left[node][lane] * right[node][lane];
        }
    }
    return sums;
}

/// Adds `rows` times `above / below` to `sum`, in the lanes that are not solved already.
template <std::size_t width>
void add_in_ratio(Rows<width>& sum, const Rows<width>& rows, Lanes<width> above,
                  const Lanes<width>& below, double sign = 1) {
    for (std::size_t lane = 0; lane < width; ++lane) {
        above[lane] = below[lane] > 0 ? sign * above[lane] / below[lane] : 0;
    }
    for (std::size_t node = 0; node < sum.size(); ++node) {
        auto row = rows[node];
        for (std::size_t lane = 0; lane < width; ++lane) {
            row[lane] = sum[node][lane] + above[lane] * row[lane];
        }
        sum[node] = row;
    }
}

template <std::size_t width>
void multiply_rows(std::span<const Edge> edges, const Rows<width>& rows, Rows<width>& product) {
    product.assign(rows.size(), {});
    for (const auto [first, second, weight] : edges) {
        Lanes<width> flow = rows[first];
        add_times(flow, -1, rows[second]);
        add_times(product[first], weight, flow);
        add_times(product[second], -weight, flow);
    }
}

}  // namespace

void Laplacian::set_edges(std::vector<Edge> edges) {
    edges_ = std::move(edges);
    factor_is_new_ = false;
    std::ranges::fill(inverse_degrees_, 0);
    for (const Edge& edge : edges_) {
        inverse_degrees_[edge.first] += edge.weight;
        inverse_degrees_[edge.second] += edge.weight;
    }
    for (double& degree : inverse_degrees_) degree = degree > 0 ? 1 / degree : 0;
    inverse_degrees_[ground] = 0;
}

void Laplacian::factor() {
    factor_.emplace(static_cast<int>(inverse_degrees_.size()), edges_, stop_);
    factor_is_new_ = true;
}

void Laplacian::solve(std::span<Column> columns, double tolerance) {
    constexpr std::size_t narrow = 2;
    constexpr std::size_t wide = 8;  // more would push the rows out of the cache
    if (columns.size() <= narrow) return solve_together<narrow>(columns, tolerance);
    for (std::size_t done = 0; done < columns.size(); done += wide) {
        solve_together<wide>(columns.subspan(done, std::min(wide, columns.size() - done)),
                             tolerance);
    }
}

template <std::size_t width>
void Laplacian::solve_together(std::span<Column> columns, double tolerance) {
    Rows<width> right_sides(inverse_degrees_.size());
    for (std::size_t node = 0; node < right_sides.size(); ++node) {
        for (std::size_t lane = 0; lane < columns.size(); ++lane) {
            right_sides[node][lane] = columns[lane][node];
        }
    }
    Rows<width> solution;
    if (!iterate(right_sides, solution, tolerance) && !factor_is_new_) {
        factor();
        iterate(right_sides, solution, tolerance);
    }
    for (std::size_t node = 0; node < solution.size(); ++node) {
        for (std::size_t lane = 0; lane < columns.size(); ++lane) {
            columns[lane][node] = solution[node][lane];
        }
    }
}

/// Returns whether it reached the tolerance.
template <std::size_t width>
bool Laplacian::iterate(Rows<width> residual, Rows<width>& solution, double tolerance) const {
    solution.assign(residual.size(), {});
    Rows<width> direction = residual;
    precondition(direction);
    const Lanes<width> at_start = lane_products(residual, direction);
    Lanes<width> left = at_start;
    const auto is_small = [&](double now, double start) {
        return now <= tolerance * tolerance * start;
    };
    Rows<width> next;
    int rounds = factor_ ? most_rounds_with_old_factor : most_rounds_with_diagonal;
    if (factor_is_new_) rounds = most_rounds_with_new_factor;
    for (; !std::ranges::equal(left, at_start, is_small); --rounds) {
        throw_if_stopped(stop_);
        if (rounds == 0) return false;
        multiply_rows(edges_, direction, next);
        const Lanes<width> curvature = lane_products(direction, next);
        add_in_ratio(solution, direction, left, curvature);
        add_in_ratio(residual, next, left, curvature, -1);
        next = residual;
        precondition(next);
        const Lanes<width> before = std::exchange(left, lane_products(residual, next));
        add_in_ratio(next, direction, left, before);
        direction.swap(next);
    }
    return true;
}

template <std::size_t width>
void Laplacian::precondition(Rows<width>& rows) const {
    if (factor_) return factor_->solve(rows);
    for (std::size_t node = 0; node < rows.size(); ++node) {
        for (double& value : rows[node]) value *= inverse_degrees_[node];
    }
}

}  // namespace sungka::arena
