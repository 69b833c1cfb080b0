/// Time management: decides whether to start another iteration of the search.
#pragma once

#include <algorithm>

#include <sungka/search.hpp>

#include "bots/sigay/searcher.hpp"

namespace sungka::sigay {

/// Allows more time while the best move keeps changing or the score falls.
class TimeManager {
public:
    explicit TimeManager(Search& search) : search_(search) {}

    void update(Move best, int score) {
        if (best != best_) instability_ += 1;
        if (score < score_ - shell_value / 2) instability_ += 0.5;
        instability_ *= 0.75;
        best_ = best;
        score_ = score;
    }

    bool may_start_depth(int depth) const {
        if (depth > std::min(search_.limits().depth.value_or(max_depth), max_depth)) return false;
        if (search_.should_stop()) return false;
        const auto& budget = search_.budget();
        return !budget || search_.elapsed() < budget->aim * (1.1 + instability_);
    }

private:
    Search& search_;
    Move best_ = 0;
    int score_ = 0;
    double instability_ = 0;
};

}  // namespace sungka::sigay
