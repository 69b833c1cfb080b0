/// A sparse factor that is close to a graph's Laplacian, whatever the graph's shape.
#pragma once

#include <span>
#include <stop_token>

#include "arena/stats/sparse/edge.hpp"

namespace sungka::arena {

/// Eliminating a node joins all its neighbours to each other, which soon fills the exact factor of
/// a field with random opponents. This one joins them by a random tree with the same expected
/// weights (Kyng and Sachdeva's approximate Gaussian elimination), so the edges never grow in
/// number.
class ApproximateCholesky {
public:
    ApproximateCholesky(int nodes, std::span<const Edge> edges, const std::stop_token& stop);

    /// Multiplies each column by the inverse of the factored matrix.
    template <std::size_t width>
    void solve(Rows<width>& rows) const {
        for (const Step& step : steps_) {
            const auto own = rows[step.node];
            for (const auto [node, share] : step.shares) add_times(rows[node], share, own);
        }
        rows[ground] = {};
        for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
            auto own = rows[step->node];
            for (double& value : own) value *= step->inverse_pivot;
            for (const auto [node, share] : step->shares) add_times(own, share, rows[node]);
            rows[step->node] = own;
        }
    }

private:
    struct Share {
        int node;
        float share;  ///< of the pivot
    };

    /// The elimination of one node.
    struct Step {
        int node;
        double inverse_pivot;  ///< 0 for a node with no edges
        std::vector<Share> shares;
    };

    std::vector<Step> steps_;
};

}  // namespace sungka::arena
