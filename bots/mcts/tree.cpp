#include "bots/mcts/tree.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>

namespace sungka::mcts {
namespace {

constexpr float exploration = 0.6F;

/// The reward, from -1 to 1. It is steepest around a draw, but a larger win is always worth more.
float reward_for(int difference, const Rules& rules) {
    return difference / (std::abs(difference) + rules.total_shells() / 6.0F);
}

/// One player's moves at a node, as the arms of a multi-armed bandit. In phase `open`, each arm
/// sums several children: one for each choice of the opponent.
class Arms {
public:
    void add(Move move, std::uint32_t visits, float reward) {
        arms_[move].legal = true;
        arms_[move].visits += visits;
        arms_[move].rewards += reward * visits;
    }

    /// Chooses by UCB1. Untried moves come first, starting with the hole nearest to the store.
    Move most_promising(float log_visits) const {
        return best_by([&](const Arm& arm) {
            if (arm.visits == 0) return INFINITY;
            return arm.rewards / arm.visits + exploration * std::sqrt(log_visits / arm.visits);
        });
    }

    Move most_visited() const {
        return best_by([](const Arm& arm) { return arm.visits; });
    }

private:
    struct Arm {
        bool legal = false;
        float visits = 0;
        float rewards = 0;
    };

    template <class Worth>
    Move best_by(Worth worth_of) const {
        Move best = 0;
        float best_worth = -INFINITY;
        for (Move move = max_holes; move >= 1; --move) {
            if (!arms_[move].legal) continue;
            if (const float worth = worth_of(arms_[move]); worth > best_worth) {
                best = move;
                best_worth = worth;
            }
        }
        return best;
    }

    std::array<Arm, max_holes + 1> arms_;
};

}  // namespace

void Tree::set_root(const Position& position) {
    // A new round would empty the stores, so the tree ends with this one.
    const Position wanted = position.as_last_round();
    const auto kept = nodes_.empty() ? std::nullopt : find(0, root_, wanted, 2);
    root_ = wanted;
    if (kept) {
        keep_only(*kept);
    } else {
        nodes_.assign(1, {});
    }
    if (nodes_[0].children == 0) expand(0, root_);
}

void Tree::grow(const Playout& playout) {
    assert(!nodes_.empty());  // `set_root` comes first
    Position position = root_;
    path_.assign(1, 0);
    while (!position.over()) {
        const std::uint32_t index = path_.back();
        if (nodes_[index].children == 0) {
            if (nodes_[index].visits == 0 || nodes_.size() + max_holes > most_nodes_) break;
            expand(index, position);
        }
        path_.push_back(select(nodes_[index], position));
        position = after(position, nodes_[path_.back()]);
    }
    const int difference = position.over()
                               ? position.store(Side::south) - position.store(Side::north)
                               : playout(position);
    const float reward = reward_for(difference, root_.rules());
    for (const std::uint32_t index : path_) {
        Node& node = nodes_[index];
        ++node.visits;
        node.reward += (reward - node.reward) / node.visits;
        node.difference += (difference - node.difference) / node.visits;
    }
}

std::vector<Move> Tree::best_line() const {
    std::vector<Move> line;
    for (const Node* node = nodes_.data(); node->children > 0;) {
        node = &nodes_[most_visited(*node)];
        line.push_back(node->move);
        if (node->reply != 0) line.push_back(node->reply);
    }
    return line;
}

double Tree::expected_difference() const {
    const double souths = nodes_[most_visited(nodes_[0])].difference;
    return root_.mover() == Side::south ? souths : -souths;
}

Position Tree::after(Position position, const Node& child) {
    if (position.phase() == Phase::open) {
        position.race(child.move, child.reply);
    } else {
        position.play(child.move);
    }
    return position;
}

/// Finds the most visited node whose position is `wanted`, within `turns` changes of mover.
std::optional<std::uint32_t> Tree::find(std::uint32_t index, const Position& position,
                                        const Position& wanted, int turns) const {
    if (position == wanted) return index;
    if (turns == 0 || position.shells_in_play() < wanted.shells_in_play()) return std::nullopt;
    std::optional<std::uint32_t> best;
    const Node& node = nodes_[index];
    for (auto child = node.first_child; child < node.first_child + node.children; ++child) {
        if (nodes_[child].children == 0 || (best && nodes_[child].visits <= nodes_[*best].visits))
            continue;
        const Position next = after(position, nodes_[child]);
        const auto found = find(child, next, wanted, turns - (next.mover() != position.mover()));
        if (found && (!best || nodes_[*found].visits > nodes_[*best].visits)) best = found;
    }
    return best;
}

void Tree::keep_only(std::uint32_t root) {
    std::vector<Node> kept{nodes_[root]};
    for (std::size_t index = 0; index < kept.size(); ++index) {
        const auto children = nodes_.begin() + kept[index].first_child;
        kept[index].first_child = kept.size();
        kept.insert(kept.end(), children, children + kept[index].children);
    }
    nodes_ = std::move(kept);
}

void Tree::expand(std::uint32_t index, const Position& position) {
    MoveList replies;
    if (position.phase() == Phase::open) {
        replies = position.shown_to(opponent(position.mover())).legal_moves();
    } else {
        replies.push_back(0);
    }
    nodes_[index].first_child = nodes_.size();
    for (const std::uint8_t move : position.legal_moves()) {
        for (const std::uint8_t reply : replies) nodes_.push_back({.move = move, .reply = reply});
    }
    nodes_[index].children = nodes_.size() - nodes_[index].first_child;
}

/// Selects a child. In phase `open` each player chooses independently (decoupled UCT).
std::uint32_t Tree::select(const Node& parent, const Position& position) const {
    const auto first = nodes_.begin() + parent.first_child;
    const auto end = first + parent.children;
    const bool open = position.phase() == Phase::open;
    if (open) {
        // Visit rare pairs of choices on purpose. Otherwise both players would try their moves in
        // the same order, and most pairs would never be played.
        const auto rarest = std::ranges::min_element(first, end, {}, &Node::visits);
        if (rarest->visits * rarest->visits * parent.children <= parent.visits)
            return rarest - nodes_.begin();
    }
    const float log_visits = std::log(parent.visits + 1.0F);
    const auto choice = [&](std::uint8_t Node::*field, Side player) {
        Arms arms;
        std::for_each(first, end, [&](const Node& child) {
            arms.add(child.*field, child.visits,
                     player == Side::south ? child.reward : -child.reward);
        });
        return arms.most_promising(log_visits);
    };
    const Move move = choice(&Node::move, position.mover());
    const Move reply = open ? choice(&Node::reply, opponent(position.mover())) : 0;
    const auto is_chosen = [&](const Node& child) {
        return child.move == move && child.reply == reply;
    };
    return std::find_if(first, end, is_chosen) - nodes_.begin();
}

std::uint32_t Tree::most_visited(const Node& parent) const {
    const auto first = nodes_.begin() + parent.first_child;
    const auto end = first + parent.children;
    Arms arms;
    std::for_each(first, end, [&](const Node& child) { arms.add(child.move, child.visits, 0); });
    const Move move = arms.most_visited();
    const auto rank = [&](const Node& child) {
        return std::pair(child.move == move, child.visits);
    };
    return std::ranges::max_element(first, end, {}, rank) - nodes_.begin();
}

}  // namespace sungka::mcts
