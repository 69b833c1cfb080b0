/// A UCT search tree for one round. It is reused from one move to the next.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <sungka/position.hpp>

namespace sungka::mcts {

/// Plays an unfinished position to the end of its round. Returns South's store minus North's.
using Playout = std::function<int(const Position&)>;

class Tree {
public:
    /// The tree stops growing at this size, and playouts go on from its leaves.
    explicit Tree(std::size_t most_nodes) : most_nodes_(most_nodes) {}

    /// Makes `position` the root. If the tree already holds it, its subtree is kept.
    void set_root(const Position& position);

    /// Runs one iteration: selection, expansion, playout and backpropagation.
    void grow(const Playout& playout);

    /// The most visited move from the root, and then from each position that follows.
    std::vector<Move> best_line() const;

    /// The mover's store minus the opponent's, averaged over the playouts through the best move.
    double expected_difference() const;

    std::uint32_t visits() const { return nodes_[0].visits; }
    std::size_t size() const { return nodes_.size(); }

private:
    struct Node {
        std::uint32_t first_child = 0;
        std::uint32_t visits = 0;

        // Averages over the playouts, from South's side.
        float reward = 0;
        float difference = 0;

        std::uint8_t children = 0;
        std::uint8_t move = 0;
        std::uint8_t reply = 0;  ///< the opponent's choice, in phase `open`
    };

    static Position after(Position position, const Node& child);

    std::optional<std::uint32_t> find(std::uint32_t index, const Position& position,
                                      const Position& wanted, int turns) const;
    void keep_only(std::uint32_t root);
    void expand(std::uint32_t index, const Position& position);
    std::uint32_t select(const Node& parent, const Position& position) const;
    std::uint32_t most_visited(const Node& parent) const;

    std::size_t most_nodes_;
    Position root_;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> path_;
};

}  // namespace sungka::mcts
