/// The weighted graphs and the vectors of a large field's fit.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace sungka::arena {

/// The node that stands for everything that is held fixed. Its value is always 0.
inline constexpr int ground = 0;

struct Edge {
    int first = ground;
    int second = ground;
    double weight = 0;
};

/// A value for each node, the ground included.
using Column = std::vector<double>;

/// Several columns side by side, so that one pass over the edges serves them all.
template <std::size_t width>
using Rows = std::vector<std::array<double, width>>;

/// Works on a copy, because compilers use vector instructions only if the rows cannot overlap.
template <std::size_t width>
void add_times(std::array<double, width>& row, double times,
               const std::array<double, width>& other) {
    std::array<double, width> sum;
    for (std::size_t lane = 0; lane < width; ++lane) sum[lane] = row[lane] + times * other[lane];
    for (std::size_t lane = 0; lane < width; ++lane) row[lane] = sum[lane];
}

/// Adds `amount` at an edge's first node, and takes it from the second.
inline void push_along(const Edge& edge, double amount, Column& column) {
    column[edge.first] += amount;
    column[edge.second] -= amount;
}

inline double gap_across(const Edge& edge, const Column& column) {
    return column[edge.first] - column[edge.second];
}

}  // namespace sungka::arena
