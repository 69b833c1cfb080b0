/// Solves equations in a weighted graph's Laplacian, by preconditioned conjugate gradients.
#pragma once

#include <optional>

#include "arena/stats/sparse/approximate_cholesky.hpp"

namespace sungka::arena {

class Laplacian {
public:
    Laplacian(int nodes, std::stop_token stop) : inverse_degrees_(nodes), stop_(std::move(stop)) {}

    /// Each node must have a path to the ground, or no edges. Then its value is 0. Later calls may
    /// change only the weights.
    void set_edges(std::vector<Edge> edges);

    /// Without this call, `solve` factors only if the diagonal or an earlier factor proves too
    /// poor. A loose tolerance needs it: the diagonal does not see a weak tie between two crowds.
    void factor();

    /// Replaces each right side by its solution. `tolerance` is relative, in the energy norm.
    void solve(std::span<Column> columns, double tolerance);

private:
    template <std::size_t width>
    void solve_together(std::span<Column> columns, double tolerance);
    template <std::size_t width>
    bool iterate(Rows<width> residual, Rows<width>& solution, double tolerance) const;
    template <std::size_t width>
    void precondition(Rows<width>& rows) const;

    std::vector<Edge> edges_;
    Column inverse_degrees_;
    std::optional<ApproximateCholesky> factor_;
    bool factor_is_new_ = false;
    std::stop_token stop_;
};

}  // namespace sungka::arena
