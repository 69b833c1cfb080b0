/// Seeded games between bots of known strength, chosen by a ladder or by a round robin.
#pragma once

#include <algorithm>

#include <sungka/random.hpp>

#include "arena/formats/ladder/pairing.hpp"
#include "arena/stats/scale.hpp"

namespace sungka::test {

class SimulatedLadder {
public:
    /// The last `absent` bots are left out until `admit_last`.
    SimulatedLadder(std::vector<double> true_elo, int absent, std::uint64_t seed)
        : true_elo_(std::move(true_elo)),
          random_(seed),
          tally_(bots(), arena::Scoring::game, false) {
        for (int bot = bots() - absent; bot < bots(); ++bot) absent_.push_back(bot);
    }

    int bots() const { return static_cast<int>(true_elo_.size()); }
    std::int64_t games() const { return tally_.games(); }

    void admit_last(double true_elo, std::uint64_t seed) {
        absent_.clear();
        batch_.clear();
        true_elo_.back() = true_elo;
        random_ = Random(seed);
    }

    /// A batch that is left unfinished is carried on, so small steps tell the ladder no more.
    void play_ladder(int pairs) {
        constexpr int default_batch = 16;
        for (; pairs > 0; --pairs) {
            if (batch_.empty()) {
                const auto field = arena::ladder_field(tally_, played_, absent_);
                batch_ = arena::most_informative_pairs(field, default_batch);
            }
            play(batch_[0][0], batch_[0][1]);
            batch_.erase(batch_.begin());
        }
    }

    /// One pair against each bot with a lower number.
    void play_gauntlet(int bot) {
        for (int other = 0; other < bot; ++other) play(other, bot);
    }

    void play_round_robin() {
        for (int bot = 1; bot < bots(); ++bot) play_gauntlet(bot);
    }

    /// By bot: how many places from its true one it is rated.
    std::vector<double> misplacements() const {
        const std::vector<int> ranking = arena::rate(bots(), tally_.meetings(), {}).ranking;
        std::vector<double> places(bots());
        for (int place = 0; place < bots(); ++place) {
            const double own = true_elo_[ranking[place]];
            const auto above = std::ranges::count_if(true_elo_, [&](double e) { return e > own; });
            places[ranking[place]] = static_cast<double>(std::abs(place - above));
        }
        return places;
    }

    double mean_misplacement() const {
        double sum = 0;
        for (const double places : misplacements()) sum += places;
        return sum / bots();
    }

private:
    void play(int a, int b) {
        const auto game = [&](int south, int north) {
            const double chance = arena::expected_score(true_elo_[south] - true_elo_[north]);
            return arena::GameOutcome{{south, north}, random_.fraction() < chance ? 1 : -1};
        };
        tally_.add(arena::PairOutcome{{game(a, b), game(b, a)}});
        ++played_[{a, b}];
    }

    std::vector<double> true_elo_;
    Random random_;
    arena::Tally tally_;
    arena::PairCounts played_;
    std::vector<int> absent_;
    std::vector<std::array<int, 2>> batch_;
};

/// Strengths drawn evenly from a range of `spread` Elo.
inline std::vector<double> random_field(int bots, double spread, Random& random) {
    std::vector<double> elo(bots);
    for (double& rating : elo) rating = spread * random.fraction();
    return elo;
}

}  // namespace sungka::test
