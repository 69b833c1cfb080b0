#include "arena/stats/field.hpp"

#include <algorithm>
#include <functional>

#include <boost/dynamic_bitset.hpp>

namespace sungka::arena {
namespace {

using Players = boost::dynamic_bitset<>;

/// A directed graph: for each player, the players that it can reach, itself included.
class Reach {
public:
    explicit Reach(int players) : reached_(players, Players(players)) {
        for (int player = 0; player < players; ++player) add(player, player);
    }

    void add(int from, int to) { reached_[from].set(to); }

    /// Warshall's transitive closure.
    void close() {
        for (std::size_t via = 0; via < reached_.size(); ++via) {
            for (Players& reached : reached_) {
                if (reached.test(via)) reached |= reached_[via];
            }
        }
    }

    const Players& operator[](int player) const { return reached_[player]; }

private:
    std::vector<Players> reached_;
};

std::vector<int> members(const Players& set) {
    std::vector<int> players;
    for (auto player = set.find_first(); player != Players::npos; player = set.find_next(player)) {
        players.push_back(static_cast<int>(player));
    }
    return players;
}

/// If A took points from B, `down` has an edge from A to B, and `up` one from B to A.
struct Order {
    Reach down;
    Reach up;

    void add(int taker, int giver) {
        down.add(taker, giver);
        up.add(giver, taker);
    }

    Players tier_of(int player) const { return down[player] & up[player]; }

    bool directly_above(int high, int low) const {
        return !down[low].test(high) && down[high].test(low) &&
               (down[high] & up[low]) == (tier_of(high) | tier_of(low));
    }
};

std::vector<int> anchors_in(const Group& group, const RatingOptions& options) {
    std::vector<int> anchors = group.players;
    std::erase_if(anchors, [&](int player) { return !options.anchors.contains(player); });
    return anchors;
}

std::vector<Group> groups_of(const Reach& met, int players) {
    std::vector<Group> groups;
    for (int player = 0; player < players; ++player) {
        const bool lowest = static_cast<int>(met[player].find_first()) == player;
        if (lowest) groups.push_back({.players = members(met[player])});
    }
    std::ranges::stable_sort(groups, std::greater{},
                             [](const Group& group) { return group.players.size(); });
    return groups;
}

Bound bound_of(int player, const Group& group, const Order& order) {
    const Players tier = order.tier_of(player);
    if (group.anchored || group.core.size() > 1 || group.players.size() == 1) {
        const int core = group.core.front();
        if (tier.test(core)) return Bound::none;
        if (order.down[player].test(core)) return Bound::at_least;
        if (order.up[player].test(core)) return Bound::at_most;
    }
    if (order.up[player] == tier) return Bound::at_least;
    return order.down[player] == tier ? Bound::at_most : Bound::none;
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
    Reach met(players);
    Order order{Reach(players), Reach(players)};
    for (const Meeting& meeting : meetings) {
        for (const SeatTotal& total : seat_totals(meeting)) {
            if (total.games == 0) continue;
            met.add(meeting.first, meeting.second);
            met.add(meeting.second, meeting.first);
            if (total.points > 0) order.add(meeting.first, meeting.second);
            if (total.points < total.games) order.add(meeting.second, meeting.first);
        }
    }
    met.close();

    Field field{.groups = groups_of(met, players)};
    for (const Group& group : field.groups) {
        // The gaps between anchors are given, so they share a tier whatever their results.
        const std::vector<int> anchors = anchors_in(group, options);
        for (const int anchor : anchors) {
            order.add(anchor, anchors.front());
            order.add(anchors.front(), anchor);
        }
    }
    order.down.close();
    order.up.close();

    field.tier.resize(players);
    field.bounds.resize(players);
    for (Group& group : field.groups) {
        const std::vector<int> anchors = anchors_in(group, options);
        const auto tier_size = [&](int player) { return order.tier_of(player).count(); };
        group.anchored = !anchors.empty();
        group.core = members(order.tier_of(
            std::ranges::max(group.anchored ? anchors : group.players, {}, tier_size)));
        for (const int player : group.players) {
            field.tier[player] = static_cast<int>(order.tier_of(player).find_first());
            field.bounds[player] = bound_of(player, group, order);
        }
    }
    for (const Meeting& meeting : meetings) {
        field.joins_adjacent_tiers.push_back(order.directly_above(meeting.first, meeting.second) ||
                                             order.directly_above(meeting.second, meeting.first));
    }
    return field;
}

// Let the advantage grow by 1. No result becomes less likely if each player who took a point can
// rise by at least its opponent's rise, less 1 from the favoured seat or plus 1 from the other.
// Such rises exist unless these limits form a negative cycle, which Bellman-Ford finds.
bool advantage_is_unbounded(int seat, const Field& field, const std::vector<Meeting>& meetings,
                            const RatingOptions& options) {
    struct Limit {
        int taker;
        int giver;
        int allowance;
    };
    // Anchors cannot move, so they are all treated as one player.
    const auto node = [&](int player) {
        return options.anchors.contains(player) ? options.anchors.begin()->first : player;
    };
    std::vector<Limit> limits;
    for (const Meeting& meeting : meetings) {
        if (field.tier[meeting.first] != field.tier[meeting.second]) continue;
        const int first = node(meeting.first);
        const int second = node(meeting.second);
        const auto totals = seat_totals(meeting);
        for (int taken = 0; taken < 2; ++taken) {
            const int allowance = taken == seat ? 1 : -1;
            const auto [games, points] = totals[taken];
            if (points > 0) limits.push_back({first, second, allowance});
            if (points < games) limits.push_back({second, first, -allowance});
        }
    }

    const int players = static_cast<int>(field.tier.size());
    std::vector<int> rise(players);
    for (bool changed = true; changed;) {
        changed = false;
        for (const auto& [taker, giver, allowance] : limits) {
            if (rise[giver] <= rise[taker] + allowance) continue;
            rise[giver] = rise[taker] + allowance;
            if (rise[giver] < -players) return false;  // further than any path without a cycle
            changed = true;
        }
    }
    return true;
}

}  // namespace sungka::arena
