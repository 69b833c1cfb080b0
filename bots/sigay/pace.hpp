/// Whether another pass is worth its time.
#pragma once

#include <algorithm>

#include <sungka/search.hpp>

#include "bots/sigay/searcher.hpp"

namespace sungka::sigay {

/// Spends more of the clock while the search keeps changing its mind.
class Pace {
public:
    explicit Pace(Search& search) : search_(search) {}

    void note(Move best, int score) {
        if (best != best_) unrest_ += 1;
        if (score < score_ - shell / 2) unrest_ += 0.5;
        unrest_ *= 0.75;
        best_ = best;
        score_ = score;
    }

    bool allows(int depth) const {
        if (depth > std::min(search_.limits().depth.value_or(deepest), deepest)) return false;
        if (search_.should_stop()) return false;
        const auto& budget = search_.budget();
        return !budget || search_.elapsed() < budget->aim * (1.1 + unrest_);
    }

private:
    Search& search_;
    Move best_ = 0;
    int score_ = 0;
    double unrest_ = 0;
};

}  // namespace sungka::sigay
