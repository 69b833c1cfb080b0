/// The size of a graph's largest matching. It has its own file, so that only one file includes
/// Boost.Graph.
#pragma once

#include <array>
#include <vector>

namespace sungka::arena {

/// The most edges that share no vertex.
int largest_matching(int vertices, const std::vector<std::array<int, 2>>& edges);

}  // namespace sungka::arena
