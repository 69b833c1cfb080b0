/// Proves the final margin under best play.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "bots/sigay/knowledge.hpp"

namespace sungka::sigay {

struct Solution {
    double margin = 0;  ///< for the mover; a fraction only in phase `open`

    /// Every move that reaches the margin. In phase `open`, the moves that the strategy plays.
    std::vector<Move> moves;

    std::vector<double> strategy;  ///< a probability for each hole, in phase `open`
    std::uint64_t nodes = 0;
};

/// What is proved of the mover's margin so far.
struct MarginBounds {
    double least = 0;
    double most = 0;
};

/// Called with the nodes searched so far. Phase `open` has no bounds until its proof ends.
using SolverProgress = std::function<void(std::uint64_t nodes, std::optional<MarginBounds>)>;

constexpr std::uint64_t usual_nodes_between_reports = 50'000'000;

/// Throws InputError unless `position` is in the last round of a game that is not over.
void require_solvable(const Position& position);

/// The network only orders the moves, so the result does not depend on it.
Solution solve(const Position& position, const Knowledge& knowledge, std::size_t table_bytes,
               const SolverProgress& progress = {},
               std::uint64_t nodes_between_reports = usual_nodes_between_reports);

}  // namespace sungka::sigay
