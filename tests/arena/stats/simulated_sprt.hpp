/// Seeded SPRT runs between bots whose true difference is one of the test's two bounds.
#pragma once

#include <cmath>
#include <deque>
#include <optional>
#include <queue>
#include <vector>

#include <sungka/random.hpp>

#include "arena/stats/pair_distribution.hpp"
#include "arena/stats/scale.hpp"
#include "arena/stats/sprt.hpp"

namespace sungka::test {

enum class PairOrder { schedule, finishing };

struct SprtScenario {
    arena::SprtSettings test;
    arena::Cells even_shares{0.28, 0.05, 0.34, 0.05, 0.28};  ///< of the cells, between equals
    int slots = 1;
    PairOrder order = PairOrder::schedule;
};

/// Turns lost pairs into won ones until the bots are `elo` apart in the test's own model.
inline arena::Cells shares_at(const SprtScenario& scenario, double elo) {
    arena::Cells shares = scenario.even_shares;
    // The second moment about 1/2 does not change, which gives the normalized case a closed form.
    const double lead = elo / arena::nelo_per_deviation;
    const double moved = scenario.test.model == arena::EloModel::logistic
                             ? arena::expected_score(elo) - 0.5
                             : arena::score_deviation(shares) * lead / std::hypot(1.0, lead);
    shares.front() -= moved;
    shares.back() += moved;
    return shares;
}

/// Pairs played in parallel slots. One that the new bot wins twice is five times as quick as one
/// that it loses twice.
class SimulatedSlots {
public:
    SimulatedSlots(const SprtScenario& scenario, double elo, std::uint64_t seed)
        : shares_(shares_at(scenario, elo)), order_(scenario.order), random_(seed) {
        for (int slot = 0; slot < scenario.slots; ++slot) start_pair(0);
    }

    /// The cell of the next pair that the test is told of.
    int next() {
        while (results_.empty() || !results_.front()) finish_pair();
        const int cell = results_.front().value_or(0);
        results_.pop_front();
        ++told_;
        return cell;
    }

private:
    struct Running {
        double end;
        std::size_t number;
        int cell;

        bool operator<(const Running& other) const { return end > other.end; }
    };

    void start_pair(double now) {
        int cell = 0;
        for (double left = random_.fraction(); cell < 4 && left >= shares_[cell]; ++cell) {
            left -= shares_[cell];
        }
        running_.push({now + (5 - cell) * (0.5 + random_.fraction()), started_++, cell});
    }

    void finish_pair() {
        const Running pair = running_.top();
        running_.pop();
        start_pair(pair.end);
        const auto place = order_ == PairOrder::schedule ? pair.number - told_ : results_.size();
        if (place >= results_.size()) results_.resize(place + 1);
        results_[place] = pair.cell;
    }

    arena::Cells shares_;
    PairOrder order_;
    Random random_;
    std::priority_queue<Running> running_;
    std::deque<std::optional<int>> results_;
    std::size_t started_ = 0;
    std::size_t told_ = 0;
};

struct SprtRates {
    double passed = 0;  ///< share of the runs
    double mean_pairs = 0;
};

inline SprtRates simulate_sprt(const SprtScenario& scenario, double true_elo, int runs,
                               std::uint64_t seed) {
    Random seeds(seed);
    double passes = 0;
    double pairs = 0;
    for (int run = 0; run < runs; ++run) {
        SimulatedSlots slots(scenario, true_elo, seeds.next());
        arena::Pentanomial counts{};
        auto verdict = arena::SprtVerdict::undecided;
        for (; verdict == arena::SprtVerdict::undecided; ++pairs) {
            ++counts[slots.next()];
            verdict = verdict_at(log_likelihood_ratio(counts, scenario.test), scenario.test);
        }
        if (verdict == arena::SprtVerdict::h1) ++passes;
    }
    return {passes / runs, pairs / runs};
}

}  // namespace sungka::test
