#include "arena/formats/swiss/matching.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

namespace sungka::arena {

// Edmonds' algorithm. Boost 1.81's weighted matching crashes or hangs on some Swiss rounds.
int largest_matching(int vertices, const std::vector<std::array<int, 2>>& edges) {
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
    Graph graph(vertices);
    for (const auto& [a, b] : edges) boost::add_edge(a, b, graph);
    std::vector<Graph::vertex_descriptor> mates(vertices);
    boost::edmonds_maximum_cardinality_matching(graph, mates.data());
    return static_cast<int>(boost::matching_size(graph, mates.data()));
}

}  // namespace sungka::arena
