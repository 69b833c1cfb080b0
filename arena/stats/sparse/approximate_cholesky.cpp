#include "arena/stats/sparse/approximate_cholesky.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <sungka/random.hpp>

#include "arena/stats/stop.hpp"

namespace sungka::arena {
namespace {

struct Neighbour {
    int node;
    double weight;
};

/// The graph of the nodes that are not yet eliminated.
class RemainingGraph {
public:
    RemainingGraph(int nodes, std::span<const Edge> edges)
        : order_(nodes - 1), turn_(nodes, nodes), later_(nodes), merged_(nodes) {
        std::vector<int> degree(nodes);
        for (const Edge& edge : edges) {
            ++degree[edge.first];
            ++degree[edge.second];
        }
        std::iota(order_.begin(), order_.end(), ground + 1);
        random_.shuffle(order_);
        std::ranges::stable_sort(order_, {}, [&](int node) { return degree[node]; });
        for (int turn = 0; turn < std::ssize(order_); ++turn) turn_[order_[turn]] = turn;
        for (const Edge& edge : edges) add(edge.first, edge.second, edge.weight);
    }

    /// All but the ground, those with the fewest edges first.
    const std::vector<int>& order() const { return order_; }

    /// Takes out the next node of the order. Returns its neighbours, each once, lightest first.
    std::vector<Neighbour> remove(int node) {
        std::vector<Neighbour> star;
        for (const auto [other, weight] : std::exchange(later_[node], {})) {
            if (merged_[other] == 0) star.push_back({other, 0});
            merged_[other] += weight;
        }
        for (auto& [other, weight] : star) weight = std::exchange(merged_[other], 0);
        std::ranges::sort(star, [](const Neighbour& a, const Neighbour& b) {
            return a.weight != b.weight ? a.weight < b.weight : a.node < b.node;
        });
        return star;
    }

    /// Joins each neighbour to one heavier neighbour, drawn by weight. Returns their total weight.
    double join_by_tree(const std::vector<Neighbour>& star) {
        std::vector<double> up_to;
        up_to.reserve(star.size());
        double total = 0;
        for (const Neighbour& neighbour : star) up_to.push_back(total += neighbour.weight);
        for (int light = 0; light + 1 < std::ssize(star); ++light) {
            const double heavier = total - up_to[light];
            const auto drawn = std::upper_bound(up_to.begin() + light + 1, up_to.end() - 1,
                                                up_to[light] + heavier * random_.fraction());
            add(star[light].node, star[drawn - up_to.begin()].node,
                star[light].weight * heavier / total);
        }
        return total;
    }

private:
    void add(int one, int other, double weight) {
        if (one == other || weight <= 0) return;
        if (turn_[one] > turn_[other]) std::swap(one, other);
        later_[one].push_back({other, weight});
    }

    Random random_{1};
    std::vector<int> order_;
    std::vector<int> turn_;                      ///< by node: its place in the order
    std::vector<std::vector<Neighbour>> later_;  ///< each edge is at the end that goes first
    std::vector<double> merged_;                 ///< by node; all 0 between calls
};

}  // namespace

ApproximateCholesky::ApproximateCholesky(int nodes, std::span<const Edge> edges,
                                         const std::stop_token& stop) {
    RemainingGraph graph(nodes, edges);
    steps_.reserve(nodes);
    for (const int node : graph.order()) {
        throw_if_stopped(stop);
        const std::vector<Neighbour> star = graph.remove(node);
        const double pivot = graph.join_by_tree(star);
        Step step{.node = node, .inverse_pivot = pivot > 0 ? 1 / pivot : 0};
        step.shares.reserve(star.size());
        for (const auto [other, weight] : star) {
            step.shares.push_back({other, static_cast<float>(weight / pivot)});
        }
        steps_.push_back(std::move(step));
    }
}

}  // namespace sungka::arena
