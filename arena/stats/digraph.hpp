/// The graph algorithms behind a field's survey, none with a table of every two nodes.
#pragma once

#include <utility>
#include <vector>

namespace sungka::arena {

/// From one node to another.
using Arc = std::pair<int, int>;

/// By node, the number of its strongly connected component. An arc never leads to a higher number.
std::vector<int> strong_components_of(int nodes, const std::vector<Arc>& arcs);

/// The arcs that are the only path between their ends. The arcs given and returned are sorted and
/// distinct, and each leads to a lower number.
std::vector<Arc> transitive_reduction_of(int nodes, const std::vector<Arc>& arcs);

struct Hop {
    int to = 0;
    int length = 0;
};

/// `hops` are by the node that they leave.
bool has_negative_cycle(const std::vector<std::vector<Hop>>& hops);

}  // namespace sungka::arena
