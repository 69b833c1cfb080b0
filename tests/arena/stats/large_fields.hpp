/// Seeded fields of any size, in the shapes that are hard for a fit in different ways.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>
#include <vector>

#include <sungka/random.hpp>

#include "arena/stats/ratings.hpp"
#include "arena/stats/scale.hpp"

namespace sungka::test {

enum class Shape {
    random,   ///< anyone meets anyone
    ladder,   ///< versions come and go, and meet their neighbours in rank and three house bots
    chain,    ///< each meets only the next
    groups,   ///< leagues of ten that never meet
    leagues,  ///< leagues of twenty, with one game in a hundred between them
    sweeps    ///< near neighbours meet, and the stronger nearly always wins
};

inline constexpr std::pair<Shape, std::string_view> shapes[] = {
    {Shape::random, "random"}, {Shape::ladder, "ladder"},   {Shape::chain, "chain"},
    {Shape::groups, "groups"}, {Shape::leagues, "leagues"}, {Shape::sweeps, "sweeps"}};

class LargeField {
public:
    /// Games come in pairs if `paired`. South has an advantage of 30 Elo.
    LargeField(Shape shape, int players, int games, bool paired, std::uint64_t seed = 1)
        : shape_(shape), players_(players), random_(seed) {
        for (int player = 0; player < players; ++player) elo_.push_back(strength_of(player));
        const int rounds = paired ? games / 2 : games;
        for (int round = 0; round < rounds; ++round) {
            const auto [one, other] = pairing(static_cast<double>(round) / rounds);
            if (one != other) play(std::min(one, other), std::max(one, other), paired);
        }
    }

    const std::vector<arena::Meeting>& meetings() const { return meetings_; }

private:
    static constexpr int house_bots = 3;

    double strength_of(int player) {
        const double luck = random_.fraction() + random_.fraction() - 1;
        if (shape_ == Shape::sweeps) return 700.0 * player;
        if (shape_ == Shape::chain) return 10.0 * player + 50 * luck;
        if (shape_ != Shape::ladder) return 500 * luck;
        if (player < house_bots) return 700.0 * (player - 1);
        const bool is_broken = random_.below(10) == 0;
        return is_broken ? -2000 : 600 * luck + 600.0 * player / players_;
    }

    /// `time` runs from 0 to 1.
    std::pair<int, int> pairing(double time) {
        const int one = random_.below(players_);
        const auto in_league = [&](int size) {
            return std::min(one - one % size + random_.below(size), players_ - 1);
        };
        switch (shape_) {
            case Shape::random: return {one, random_.below(players_)};
            case Shape::ladder: return ladder_pairing(time);
            case Shape::chain: return {one, std::max(one - 1, 0)};
            case Shape::groups: return {one, in_league(10)};
            case Shape::leagues:
                return {one, random_.below(100) == 0 ? random_.below(players_) : in_league(20)};
            case Shape::sweeps: return {one, std::max(one - 1 - random_.below(8), 0)};
        }
        return {};
    }

    /// Every other version is soon replaced, and so has few games.
    std::pair<int, int> ladder_pairing(double time) {
        const int window = std::min(600, players_ / 4);
        const auto in_play = [&] {
            const int oldest =
                house_bots + static_cast<int>(time * (players_ - house_bots - window));
            int version = oldest + random_.below(window);
            while (version % 2 == 1 && random_.below(10) > 0) {
                version = oldest + random_.below(window);
            }
            return version;
        };
        const int one = in_play();
        if (random_.below(10) == 0) return {one, random_.below(house_bots)};
        int nearest = in_play();
        for (int tries = 0; tries < 3; ++tries) {
            const int other = in_play();
            if (std::abs(elo_[other] - elo_[one]) < std::abs(elo_[nearest] - elo_[one])) {
                nearest = other;
            }
        }
        return {one, nearest};
    }

    void play(int first, int second, bool paired) {
        const auto [entry, is_new] = numbers_.try_emplace({first, second}, meetings_.size());
        if (is_new) meetings_.push_back({.first = first, .second = second});
        const auto halves_from = [&](int seat) {
            const double lead = elo_[first] - elo_[second] + (seat == 0 ? 30 : -30);
            const double score = arena::expected_score(lead);
            const double half_draws = 0.2 * score * (1 - score);
            const double luck = random_.fraction();
            return luck < score - half_draws ? 2 : luck < score + half_draws ? 1 : 0;
        };
        arena::Meeting& meeting = meetings_[entry->second];
        const int seat = paired ? 0 : random_.below(2);
        const int halves = halves_from(seat);
        ++(paired ? meeting.pairs[halves][halves_from(1)] : meeting.singles[seat][halves]);
    }

    Shape shape_;
    int players_;
    Random random_;
    std::vector<double> elo_;
    std::map<std::pair<int, int>, std::size_t> numbers_;
    std::vector<arena::Meeting> meetings_;
};

/// How far a table is from the one that the dense fit gives.
struct Deviation {
    double elo = 0;            ///< the largest
    double typical_error = 0;  ///< the root mean square, as a share of the exact error
    double worst_error = 0;
    double worst_los = 0;

    Deviation(const arena::RatingTable& table, const arena::RatingTable& exact) {
        const std::size_t players = exact.ratings.size();
        for (std::size_t place = 0; place < players; ++place) {
            const int player = exact.ranking[place];
            const arena::Rating& rating = table.ratings[player];
            const arena::Rating& truth = exact.ratings[player];
            elo = std::max(elo, std::abs(rating.elo - truth.elo));
            const double off = std::abs(rating.error95 - truth.error95) / (truth.error95 + 1e-6);
            typical_error += off * off / static_cast<double>(players);
            worst_error = std::max(worst_error, off);
            if (place + 1 == players) continue;
            // Equal ratings may be ranked either way, so the exact table names the neighbour.
            const int next = exact.ranking[place + 1];
            const auto exact_los = exact.los(player, next);
            if (!exact_los) continue;
            const double deviation = std::sqrt(std::max(1e-18, table.gap_variance(player, next)));
            const double los = arena::normal_cdf((truth.elo - exact.ratings[next].elo) / deviation);
            worst_los = std::max(worst_los, std::abs(los - *exact_los));
        }
        typical_error = std::sqrt(typical_error);
    }
};

}  // namespace sungka::test
