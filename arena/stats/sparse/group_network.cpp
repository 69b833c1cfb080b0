#include "arena/stats/sparse/group_network.hpp"

#include <numeric>

namespace sungka::arena {

GroupNetwork::GroupNetwork(const Group& group, const Field& field, const RatingModel& model,
                           std::vector<const Link*> links, std::span<const int> node_of,
                           const RatingOptions& options)
    : links_(std::move(links)), origin_(group.players.size() + 1) {
    number_tiers(group, field, node_of);
    if (!group.anchored) {
        for (const int player : group.origin()) {
            origin_[node_of[player]] = 1 / static_cast<double>(group.origin().size());
        }
    }

    const auto free_node = [&](int player) {
        return options.anchors.contains(player) ? ground : node_of[player];
    };
    edges_.reserve(links_.size());
    for (const Link* link : links_) {
        Edge edge{free_node(link->players[0]), free_node(link->players[1]),
                  model.information(*link).gap};
        if (link->is_sweep()) {
            sweeps_.push_back(edge);
            edge = {tier_of_[edge.first], tier_of_[edge.second], edge.weight};
        }
        edges_.push_back(edge);
    }

    std::vector<int> floating;
    for (const int player : group.players) {
        const bool is_tied = group.anchored && tier_of_[node_of[player]] == ground;
        if (field.tier[player] == player && !is_tied) floating.push_back(node_of[player]);
    }
    factor(floating, options.stop);
}

void GroupNetwork::number_tiers(const Group& group, const Field& field,
                                std::span<const int> node_of) {
    tier_of_.assign(group.players.size() + 1, ground);
    nodes_ = players() + 1;
    for (const int player : group.players) {
        const int leader = field.tier[player];
        if (leader == group.core.front()) continue;
        tier_of_[node_of[player]] = player == leader ? nodes_++ : tier_of_[node_of[leader]];
    }
}

/// `floating` has a player of each tier with no anchor. The pushes in such a tier sum to 0, so an
/// edge to the ground carries nothing, and only makes the solution unique.
void GroupNetwork::factor(std::span<const int> floating, const std::stop_token& stop) {
    std::vector<Edge> within;
    std::vector<Edge> between;
    within.reserve(edges_.size() - sweeps_.size() + floating.size());
    Column degrees(nodes_);
    for (std::size_t index = 0; index < edges_.size(); ++index) {
        const Edge& edge = edges_[index];
        (links_[index]->is_sweep() ? between : within).push_back(edge);
        degrees[edge.first] += edge.weight;
        degrees[edge.second] += edge.weight;
    }
    for (const int node : floating) within.push_back({node, ground, degrees[node]});
    within_tiers_.emplace(nodes_, stop).set_edges(std::move(within));
    within_tiers_->factor();
    between_tiers_.emplace(nodes_, stop).set_edges(std::move(between));
    between_tiers_->factor();
}

std::vector<Column> GroupNetwork::moves_after(std::vector<Column> pushes, double tolerance) {
    std::vector<Column> moves = pushes;
    within_tiers_->solve(moves, tolerance);
    // A player that moves in its tier pulls on the tiers that it swept, or was swept by.
    for (std::size_t index = 0; index < moves.size(); ++index) {
        for (const Edge& sweep : sweeps_) {
            push_along({tier_of_[sweep.first], tier_of_[sweep.second]},
                       -sweep.weight * gap_across(sweep, moves[index]), pushes[index]);
        }
    }
    between_tiers_->solve(pushes, tolerance);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        Column& move = moves[index];
        move.resize(players() + 1);
        for (int node = 1; node <= players(); ++node) move[node] += pushes[index][tier_of_[node]];
        const double mean = std::inner_product(move.begin(), move.end(), origin_.begin(), 0.0);
        for (int node = 1; node <= players(); ++node) move[node] -= mean;
    }
    return moves;
}

std::vector<Column> GroupNetwork::influences_on(std::vector<Column> sums, double tolerance) {
    for (Column& sum : sums) {
        const double total = std::reduce(sum.begin() + 1, sum.end());
        sum.resize(nodes_);
        for (int node = 1; node <= players(); ++node) {
            sum[node] -= total * origin_[node];
            sum[tier_of_[node]] += sum[node];
        }
    }
    std::vector<Column> of_tiers = sums;
    between_tiers_->solve(of_tiers, tolerance);
    for (std::size_t index = 0; index < sums.size(); ++index) {
        for (const Edge& sweep : sweeps_) {
            const Edge tiers{tier_of_[sweep.first], tier_of_[sweep.second]};
            push_along(sweep, -sweep.weight * gap_across(tiers, of_tiers[index]), sums[index]);
        }
    }
    within_tiers_->solve(sums, tolerance);
    for (std::size_t index = 0; index < sums.size(); ++index) {
        for (int node = players() + 1; node < nodes_; ++node) {
            sums[index][node] = of_tiers[index][node];
        }
    }
    return sums;
}

}  // namespace sungka::arena
