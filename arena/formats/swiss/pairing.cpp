#include "arena/formats/swiss/pairing.hpp"

#include <algorithm>

#include <sungka/random.hpp>

#include "arena/formats/swiss/matching.hpp"

namespace sungka::arena {
namespace {

using Two = std::array<int, 2>;

/// Best first.
using Field = std::vector<SwissLine>;

// Once each bot has met half the field, a round with no rematch can force a rematch in a later
// round. Deciding that is NP-hard, so we try a limited number of pairings, a few rounds ahead.
constexpr int rounds_looked_ahead = 4;
constexpr int attempts_per_round = 40;
constexpr int attempts_per_lookahead = 10;

struct Round {
    std::vector<Two> boards;
    std::optional<int> bye;
    bool has_rematch = false;
};

/// Who has met whom, and who has had a bye.
class History {
public:
    explicit History(std::size_t bots) : met_(bots, std::vector<int>(bots)), byes_(bots) {}

    void add(const Round& round) {
        ++rounds_;
        for (const auto& [a, b] : round.boards) met_[b][a] = ++met_[a][b];
        if (round.bye) ++byes_[*round.bye];
    }

    /// The best-ranked bot picks first, and takes no opponent that would force other bots into a
    /// rematch.
    Round pair(Field field) const {
        Round round;
        if (field.size() % 2 == 1) round.bye = take_bye(field);
        // Those who must have a rematch get one with a bot that they have met the least.
        for (int meetings = 0; !field.empty(); ++meetings) {
            round.has_rematch = meetings > 0;
            field = pair_those_who_can(std::move(field), meetings, round.boards);
        }
        return round;
    }

private:
    /// The most boards that can be formed from bots that have met at most `meetings` times.
    int most_boards(const Field& field, int meetings) const {
        const int size = static_cast<int>(field.size());
        // Dirac's theorem: if each may meet half of the field, all can be paired.
        if (2 * (size - 1 - rounds_) >= size) return size / 2;
        std::vector<Two> edges;
        for (int a = 0; a < size; ++a) {
            for (int b = 0; b < a; ++b) {
                if (met_[field[a].bot][field[b].bot] <= meetings) edges.push_back({a, b});
            }
        }
        return edges.empty() ? 0 : largest_matching(size, edges);
    }

    int take_bye(Field& field) const {
        const int fewest = std::ranges::min(byes_);
        int chosen = 0;
        int boards = -1;
        for (int place = static_cast<int>(field.size()) - 1;
             place >= 0 && boards < std::ssize(field) / 2; --place) {
            if (byes_[field[place].bot] > fewest) continue;
            if (const int without_it = most_boards(without(field, place), 0); without_it > boards) {
                chosen = place;
                boards = without_it;
            }
        }
        const int bot = field[chosen].bot;
        field = without(field, chosen);
        return bot;
    }

    /// Returns the bots that are still unpaired.
    Field pair_those_who_can(Field field, int meetings, std::vector<Two>& boards) const {
        Field left;
        int to_come = most_boards(field, meetings);
        while (!field.empty()) {
            const SwissLine first = field[0];
            const std::vector<int> places = opponents_in_order(field);
            const auto found = std::ranges::find_if(places, [&](int place) {
                return met_[first.bot][field[place].bot] <= meetings &&
                       most_boards(without(without(field, place), 0), meetings) == to_come - 1;
            });
            if (found == places.end()) {
                left.push_back(first);
            } else {
                boards.push_back({first.bot, field[*found].bot});
                field = without(field, *found);
                --to_come;
            }
            field = without(field, 0);
        }
        return left;
    }

    /// The possible opponents of the first bot in `field`, best choice first: the lower half of the
    /// bots with the same points, then the upper half, then the rest. So the top half of a group
    /// meets the bottom half, as in the Dutch system.
    static std::vector<int> opponents_in_order(const Field& field) {
        const int size = static_cast<int>(field.size());
        int group = 1;
        while (group < size && field[group].points == field[0].points) ++group;
        const int middle = std::max(1, group / 2);
        std::vector<int> places;
        for (int place = middle; place < group; ++place) places.push_back(place);
        for (int place = middle - 1; place > 0; --place) places.push_back(place);
        for (int place = group; place < size; ++place) places.push_back(place);
        return places;
    }

    static Field without(Field field, int place) {
        field.erase(field.begin() + place);
        return field;
    }

    std::vector<std::vector<int>> met_;
    std::vector<int> byes_;
    int rounds_ = 0;
};

bool can_avoid_rematches(const History& history, Field field, int rounds, Random& random) {
    for (int attempt = 0; attempt < attempts_per_lookahead; ++attempt) {
        History future = history;
        int played = 0;
        for (; played < rounds; ++played) {
            random.shuffle(field);
            const Round round = future.pair(field);
            if (round.has_rematch) break;
            future.add(round);
        }
        if (played == rounds) return true;
        if (played == 0) return false;  // the search of a single round is exhaustive
    }
    return false;
}

}  // namespace

std::vector<Two> pair_swiss_round(const Swiss& swiss) {
    Field field = swiss.table();
    const int bots = static_cast<int>(field.size());
    History history(bots);
    for (const SwissRound& past : swiss.rounds()) {
        Round round{.bye = past.bye};
        for (const Encounter& encounter : past.encounters) round.boards.push_back(encounter.bots);
        history.add(round);
    }
    const Round by_rank = history.pair(field);

    const int this_round = static_cast<int>(swiss.rounds().size()) + 1;
    const int last = std::min(
        {swiss.planned_rounds(), rounds_until_all_meet(bots), this_round + rounds_looked_ahead});
    if (by_rank.has_rematch || last <= this_round || 2 * last < bots) return by_rank.boards;

    Random random(this_round);
    for (int attempt = 0; attempt < attempts_per_round; ++attempt) {
        const Round round = history.pair(field);
        History after = history;
        after.add(round);
        if (can_avoid_rematches(after, field, last - this_round, random)) return round.boards;
        // Each attempt moves a little further away from the ranking.
        const int place = random.below(bots);
        std::swap(field[place], field[random.below(bots)]);
    }
    return by_rank.boards;
}

}  // namespace sungka::arena
