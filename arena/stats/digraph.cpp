#include "arena/stats/digraph.hpp"

#include <algorithm>
#include <bitset>
#include <cassert>
#include <queue>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

namespace sungka::arena {
namespace {

/// Bellman-Ford from every node at once, with Tarjan's subtree disassembly: when a node's distance
/// falls, those that were reached through it wait to be reached again. That finds a cycle as soon
/// as it closes, where counting rounds would take one round for each node.
class ShortestPaths {
public:
    explicit ShortestPaths(const std::vector<std::vector<Hop>>& hops)
        : hops_(hops), nodes_(hops.size()) {
        for (int node = 0; node < std::ssize(hops); ++node) queue_.push(node);
    }

    bool meet_negative_cycle() {
        for (; !queue_.empty(); queue_.pop()) {
            const int from = queue_.front();
            if (nodes_[from].state != State::queued) continue;
            nodes_[from].state = State::scanned;
            for (const auto [to, length] : hops_[from]) {
                const int distance = nodes_[from].distance + length;
                if (distance >= nodes_[to].distance) continue;
                if (nodes_[to].state != State::queued) queue_.push(to);
                detach_subtree(to);
                if (nodes_[from].state == State::detached) return true;
                nodes_[to] = {.distance = distance, .parent = from};
            }
        }
        return false;
    }

private:
    enum class State { queued, scanned, detached };

    struct Node {
        int distance = 0;
        int parent = -1;
        State state = State::queued;
    };

    void detach_subtree(int root) {
        for (std::vector stack{root}; !stack.empty();) {
            const int node = stack.back();
            stack.pop_back();
            nodes_[node].parent = -1;
            if (std::exchange(nodes_[node].state, State::detached) != State::scanned) continue;
            for (const Hop& hop : hops_[node]) {
                if (nodes_[hop.to].parent == node) stack.push_back(hop.to);
            }
        }
    }

    const std::vector<std::vector<Hop>>& hops_;
    std::vector<Node> nodes_;
    std::queue<int> queue_;
};

}  // namespace

// Tarjan's algorithm numbers a component once it has numbered all that the component leads to.
std::vector<int> strong_components_of(int nodes, const std::vector<Arc>& arcs) {
    std::vector<int> components(nodes);
    if (nodes == 0) return components;
    const boost::compressed_sparse_row_graph<> graph(boost::edges_are_unsorted_multi_pass,
                                                     arcs.begin(), arcs.end(), nodes);
    boost::strong_components(graph, boost::make_iterator_property_map(
                                        components.begin(), get(boost::vertex_index, graph)));
    return components;
}

// One pass for each block of targets, so that a node needs only a block's worth of bits.
std::vector<Arc> transitive_reduction_of(int nodes, const std::vector<Arc>& arcs) {
    constexpr int block = 1024;
    std::vector<Arc> kept;
    for (int low = 0; low < nodes; low += block) {
        // By node from `low` up: the targets that it reaches at all, and by two arcs or more.
        std::vector<std::bitset<block>> reached(nodes - low);
        std::vector<std::bitset<block>> reached_indirectly(nodes - low);
        for (const auto& [from, to] : arcs) {
            assert(to < from);
            if (to < low) continue;
            reached_indirectly[from - low] |= reached[to - low];
            reached[from - low] |= reached[to - low];
            if (to < low + block) reached[from - low].set(to - low);
        }
        for (const auto& [from, to] : arcs) {
            if (to >= low && to < low + block && !reached_indirectly[from - low][to - low]) {
                kept.emplace_back(from, to);
            }
        }
    }
    std::ranges::sort(kept);
    return kept;
}

bool has_negative_cycle(const std::vector<std::vector<Hop>>& hops) {
    return ShortestPaths(hops).meet_negative_cycle();
}

}  // namespace sungka::arena
