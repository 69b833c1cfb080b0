#include "arena/stats/field.hpp"

#include <algorithm>

#include "arena/stats/digraph.hpp"

namespace sungka::arena {
namespace {

/// An arc from each player to each opponent that it took points from.
std::vector<Arc> takings_in(const std::vector<Meeting>& meetings) {
    std::vector<Arc> arcs;
    for (const Meeting& meeting : meetings) {
        const auto [south, north] = seat_totals(meeting);
        const double points = south.points + north.points;
        if (points > 0) arcs.emplace_back(meeting.first, meeting.second);
        if (points < south.games + north.games) arcs.emplace_back(meeting.second, meeting.first);
    }
    return arcs;
}

/// By component, its players in ascending order.
std::vector<std::vector<int>> members_of(const std::vector<int>& components) {
    std::vector<std::vector<int>> members(components.empty() ? 0
                                                             : std::ranges::max(components) + 1);
    for (int player = 0; player < std::ssize(components); ++player) {
        members[components[player]].push_back(player);
    }
    return members;
}

std::vector<Group> groups_of(int players, const std::vector<Arc>& takings) {
    std::vector<Arc> met = takings;
    met.reserve(2 * takings.size());
    for (const auto& [taker, giver] : takings) met.emplace_back(giver, taker);
    std::vector<Group> groups;
    for (std::vector<int>& members : members_of(strong_components_of(players, met))) {
        groups.push_back({.players = std::move(members)});
    }
    std::ranges::sort(groups, {}, [](const Group& group) {
        return std::pair(-std::ssize(group.players), group.players.front());
    });
    return groups;
}

std::vector<int> anchors_in(const Group& group, const RatingOptions& options) {
    std::vector<int> anchors = group.players;
    std::erase_if(anchors, [&](int player) { return !options.anchors.contains(player); });
    return anchors;
}

/// The tiers of a field, numbered so that the winner of a sweep has the higher number.
struct TierOrder {
    TierOrder(int players, const std::vector<Arc>& takings)
        : tier_of(strong_components_of(players, takings)), members(members_of(tier_of)) {
        std::vector<Arc> sweeps;
        for (const auto& [taker, giver] : takings) {
            if (tier_of[taker] != tier_of[giver]) {
                sweeps.emplace_back(tier_of[taker], tier_of[giver]);
            }
        }
        std::ranges::sort(sweeps);
        sweeps.erase(std::unique(sweeps.begin(), sweeps.end()), sweeps.end());
        adjacent = transitive_reduction_of(static_cast<int>(members.size()), sweeps);
    }

    bool in_adjacent_tiers(int a, int b) const {
        const auto [low, high] = std::minmax(tier_of[a], tier_of[b]);
        return low != high && std::ranges::binary_search(adjacent, Arc(high, low));
    }

    std::vector<int> tier_of;               ///< by player
    std::vector<std::vector<int>> members;  ///< by tier
    std::vector<Arc> adjacent;              ///< from winner to loser, sorted
};

/// Where a tier stands among the others.
struct TierPlace {
    bool won = false;
    bool lost = false;
    bool from_core_up = false;
    bool from_core_down = false;

    Bound bound() const {
        if (from_core_up && from_core_down) return Bound::none;
        if (from_core_up) return Bound::at_least;
        if (from_core_down) return Bound::at_most;
        if (!lost) return Bound::at_least;
        return won ? Bound::none : Bound::at_most;
    }
};

std::vector<Bound> bounds_of(const std::vector<Group>& groups, const TierOrder& order) {
    std::vector<TierPlace> places(order.members.size());
    for (const Group& group : groups) {
        // Where every tier is one player, none has a better claim than another to be the core.
        if (!group.anchored && group.core.size() == 1 && group.players.size() > 1) continue;
        places[order.tier_of[group.core.front()]] = {.from_core_up = true, .from_core_down = true};
    }
    for (const auto& [winner, loser] : order.adjacent) {
        places[winner].won = places[loser].lost = true;
        places[winner].from_core_up |= places[loser].from_core_up;
    }
    for (auto arc = order.adjacent.rbegin(); arc != order.adjacent.rend(); ++arc) {
        places[arc->second].from_core_down |= places[arc->first].from_core_down;
    }
    std::vector<Bound> bounds;
    bounds.reserve(order.tier_of.size());
    for (const int tier : order.tier_of) bounds.push_back(places[tier].bound());
    return bounds;
}

}  // namespace

std::array<SeatTotal, 2> seat_totals(const Meeting& meeting) {
    std::array<SeatTotal, 2> totals;
    const auto add = [&](int seat, int halves, std::int64_t games) {
        totals[seat].games += static_cast<double>(games);
        totals[seat].points += static_cast<double>(games) * halves / 2;
    };
    for (int halves = 0; halves < 3; ++halves) {
        for (int seat = 0; seat < 2; ++seat) add(seat, halves, meeting.singles[seat][halves]);
        for (int other = 0; other < 3; ++other) {
            add(0, halves, meeting.pairs[halves][other]);
            add(1, halves, meeting.pairs[other][halves]);
        }
    }
    return totals;
}

Field survey_field(int players, const std::vector<Meeting>& meetings,
                   const RatingOptions& options) {
    std::vector<Arc> takings = takings_in(meetings);
    Field field{.groups = groups_of(players, takings)};
    for (const Group& group : field.groups) {
        // The gaps between anchors are given, so they share a tier whatever their results.
        const std::vector<int> anchors = anchors_in(group, options);
        for (const int anchor : anchors) {
            takings.emplace_back(anchor, anchors.front());
            takings.emplace_back(anchors.front(), anchor);
        }
    }

    const TierOrder order(players, takings);
    for (Group& group : field.groups) {
        const std::vector<int> anchors = anchors_in(group, options);
        const auto tier_size = [&](int player) {
            return order.members[order.tier_of[player]].size();
        };
        group.anchored = !anchors.empty();
        const int in_core =
            std::ranges::max(group.anchored ? anchors : group.players, {}, tier_size);
        group.core = order.members[order.tier_of[in_core]];
    }
    for (const int tier : order.tier_of) field.tier.push_back(order.members[tier].front());
    field.bounds = bounds_of(field.groups, order);
    for (const Meeting& meeting : meetings) {
        field.joins_adjacent_tiers.push_back(
            order.in_adjacent_tiers(meeting.first, meeting.second));
    }
    return field;
}

// Let the advantage grow by 1. No result becomes less likely if each player who took a point can
// rise by at least its opponent's rise, less 1 from the favoured seat or plus 1 from the other.
// Such rises exist unless these limits form a negative cycle.
bool advantage_is_unbounded(int seat, const Field& field, const std::vector<Meeting>& meetings,
                            const RatingOptions& options) {
    // Anchors cannot move, so they are all treated as one player.
    const auto node = [&](int player) {
        return options.anchors.contains(player) ? options.anchors.begin()->first : player;
    };
    std::vector<std::vector<Hop>> limits(field.tier.size());
    for (const Meeting& meeting : meetings) {
        if (field.tier[meeting.first] != field.tier[meeting.second]) continue;
        const int first = node(meeting.first);
        const int second = node(meeting.second);
        const auto totals = seat_totals(meeting);
        for (int taken = 0; taken < 2; ++taken) {
            const int allowance = taken == seat ? 1 : -1;
            const auto [games, points] = totals[taken];
            if (points > 0) limits[first].push_back({second, allowance});
            if (points < games) limits[second].push_back({first, -allowance});
        }
    }
    return !has_negative_cycle(limits);
}

}  // namespace sungka::arena
