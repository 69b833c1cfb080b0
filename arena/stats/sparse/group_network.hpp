/// How the fitted ratings of one group move when its results change a little.
#pragma once

#include "arena/stats/rating_model.hpp"
#include "arena/stats/sparse/laplacian.hpp"

namespace sungka::arena {

/// After the ground come a node for each player, in the group's order, and one for each tier but
/// the core. A link within a tier joins two players, and a sweep two tiers. Anchors and the core
/// count as the ground. A push is a surplus of points at each node. South's advantage is held.
class GroupNetwork {
public:
    /// `links` are those of the group, and `node_of` has each player's node in its own group.
    GroupNetwork(const Group& group, const Field& field, const RatingModel& model,
                 std::vector<const Link*> links, std::span<const int> node_of,
                 const RatingOptions& options);

    int players() const { return static_cast<int>(tier_of_.size()) - 1; }
    int nodes() const { return nodes_; }
    const std::vector<const Link*>& links() const { return links_; }

    /// One for each link, weighted by its information.
    const std::vector<Edge>& edges() const { return edges_; }

    /// The sweeps again, as edges between their players.
    const std::vector<Edge>& sweeps() const { return sweeps_; }

    /// By player's node: the node of its tier.
    const std::vector<int>& tier_of() const { return tier_of_; }

    /// By player's node: its weight in the mean that errors are measured from. 0 if anchored.
    const Column& origin() const { return origin_; }

    /// For each push, how far it moves each player from the origin.
    std::vector<Column> moves_after(std::vector<Column> pushes, double tolerance);

    /// The transpose of `moves_after`: for each weighted sum of the players' moves, how much it
    /// changes with a push at each node.
    std::vector<Column> influences_on(std::vector<Column> sums, double tolerance);

private:
    void number_tiers(const Group& group, const Field& field, std::span<const int> node_of);
    void factor(std::span<const int> floating, const std::stop_token& stop);

    int nodes_ = 0;
    std::vector<const Link*> links_;
    std::vector<Edge> edges_;
    std::vector<Edge> sweeps_;
    std::vector<int> tier_of_;
    Column origin_;
    std::optional<Laplacian> within_tiers_;
    std::optional<Laplacian> between_tiers_;
};

}  // namespace sungka::arena
