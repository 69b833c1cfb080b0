/// The part of a group's covariance that comes from each player's own games, and needs no sampling.
#pragma once

#include "arena/stats/sparse/group_network.hpp"

namespace sungka::arena {

/// A node's move is its own push divided by its degree, plus the mean move of its neighbours. The
/// first term is most of the move where a player has many opponents. This class holds that term's
/// variance, and its covariance with the second. Those are exact if each edge's noise is in one
/// proportion to its weight, and otherwise right to first order. Players are given by their nodes.
class LocalCovariance {
public:
    LocalCovariance(const GroupNetwork& network, std::span<const double> variances);

    /// Takes the first term out of the moves that a push caused.
    void remove_from(Column& moves, const Column& push) const;

    /// What to add to the variance of the moves that are left.
    double variance(int player) const;
    double gap_variance(int a, int b) const;

private:
    /// What a node shares with a neighbour of a higher number.
    struct Tie {
        int node = ground;
        float covariance = 0;
    };

    void add_ties(const GroupNetwork& network, std::span<const double> variances,
                  const Column& proportions);
    void add_tie(const Edge& edge, double noise, const Column& proportions);
    void add_sweeps(const GroupNetwork& network);
    double shared(int a, int b) const;

    std::vector<int> tier_of_;

    // By node.
    Column inverse_degrees_;  ///< 0 for a node whose whole move is left to sampling
    Column own_;
    Column origin_share_;
    std::vector<std::vector<Tie>> ties_;  ///< in the order of their other ends
};

}  // namespace sungka::arena
