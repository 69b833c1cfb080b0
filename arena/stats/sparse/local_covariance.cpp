#include "arena/stats/sparse/local_covariance.hpp"

#include <algorithm>
#include <utility>

namespace sungka::arena {

LocalCovariance::LocalCovariance(const GroupNetwork& network, std::span<const double> variances)
    : tier_of_(network.tier_of()),
      inverse_degrees_(network.nodes()),
      own_(network.nodes()),
      origin_share_(network.nodes()),
      ties_(network.nodes()) {
    Column degrees(network.nodes());
    Column proportions(network.nodes());  // of noise to weight
    for (std::size_t index = 0; index < variances.size(); ++index) {
        const Edge& edge = network.edges()[index];
        for (const int node : {edge.first, edge.second}) {
            degrees[node] += edge.weight;
            proportions[node] += variances[index];
        }
    }
    // A tier may hang on one player's sweep. Then a push at that player moves the rest instead.
    for (const Edge& sweep : network.sweeps()) {
        for (const int player : {sweep.first, sweep.second}) {
            if (tier_of_[player] != ground) degrees[player] = 0;
        }
    }
    for (int node = ground + 1; node < network.nodes(); ++node) {
        if (degrees[node] > 0) inverse_degrees_[node] = 1 / degrees[node];
        proportions[node] *= inverse_degrees_[node];
        own_[node] = proportions[node] * inverse_degrees_[node];
    }
    for (int player = 1; player <= network.players(); ++player) {
        const int tier = tier_of_[player];
        origin_share_[tier == ground ? player : tier] += network.origin()[player];
    }
    add_ties(network, variances, proportions);
    add_sweeps(network);
}

/// Several edges may join the same two nodes, and they make one tie.
void LocalCovariance::add_ties(const GroupNetwork& network, std::span<const double> variances,
                               const Column& proportions) {
    const std::vector<Edge>& edges = network.edges();
    std::vector<std::vector<std::pair<int, int>>> upward(network.nodes());  // other end, and edge
    for (int index = 0; index < std::ssize(edges); ++index) {
        const auto [low, high] = std::minmax(edges[index].first, edges[index].second);
        upward[low].emplace_back(high, index);
    }
    for (int low = ground + 1; low < network.nodes(); ++low) {
        std::ranges::sort(upward[low]);
        ties_[low].reserve(upward[low].size());
        for (auto next = upward[low].begin(); next != upward[low].end();) {
            Edge merged{low, next->first};
            double noise = 0;
            for (; next != upward[low].end() && next->first == merged.second; ++next) {
                merged.weight += edges[next->second].weight;
                noise += variances[next->second];
            }
            add_tie(merged, noise, proportions);
        }
    }
}

void LocalCovariance::add_tie(const Edge& edge, double noise, const Column& proportions) {
    const auto [low, high, weight] = edge;
    const double both = inverse_degrees_[low] * inverse_degrees_[high];
    for (const int node : {low, high}) {
        const double excess = noise - proportions[node] * weight;
        own_[node] -= 2 * excess * weight * both * inverse_degrees_[node];
    }
    const double covariance = ((proportions[low] + proportions[high]) * weight - noise) * both;
    ties_[low].push_back({high, static_cast<float>(covariance)});
}

/// A player of the core carries a tier that it swept, or was swept by, part of the way with it.
void LocalCovariance::add_sweeps(const GroupNetwork& network) {
    for (const auto& [a, b, weight] : network.sweeps()) {
        std::vector<Tie>& ties = ties_[std::min(a, b)];
        auto tie = std::ranges::lower_bound(ties, std::max(a, b), {}, &Tie::node);
        if (tie == ties.end() || tie->node != std::max(a, b))
            tie = ties.insert(tie, {std::max(a, b)});
        tie->covariance += static_cast<float>(weight * (own_[a] * inverse_degrees_[tier_of_[b]] +
                                                        own_[b] * inverse_degrees_[tier_of_[a]]));
    }
}

void LocalCovariance::remove_from(Column& moves, const Column& push) const {
    for (int player = 1; player < std::ssize(moves); ++player) {
        for (const int node : {player, tier_of_[player]}) {
            moves[player] -= push[node] * inverse_degrees_[node];
        }
    }
}

double LocalCovariance::variance(int player) const {
    const int tier = tier_of_[player];
    return own_[player] * (1 - 2 * origin_share_[player]) +
           own_[tier] * (1 - 2 * origin_share_[tier]);
}

double LocalCovariance::gap_variance(int a, int b) const {
    const auto between = [&](int one, int other) {
        return one == other ? 0 : own_[one] + own_[other] - 2 * shared(one, other);
    };
    return between(a, b) + between(tier_of_[a], tier_of_[b]);
}

double LocalCovariance::shared(int a, int b) const {
    const std::vector<Tie>& ties = ties_[std::min(a, b)];
    const auto tie = std::ranges::lower_bound(ties, std::max(a, b), {}, &Tie::node);
    return tie != ties.end() && tie->node == std::max(a, b) ? tie->covariance : 0;
}

}  // namespace sungka::arena
