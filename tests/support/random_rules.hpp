/// Rule sets drawn from all that are legal, for property tests.
#pragma once

#include <algorithm>

#include <sungka/random.hpp>
#include <sungka/rules.hpp>

namespace sungka::test {

inline Rules random_rules(Random& random) {
    Rules rules;
    rules.holes = min_holes + random.below(max_holes - min_holes + 1);
    const int most_shells = max_total_shells / (2 * rules.holes);
    rules.shells = 1 + random.below(random.below(4) == 0 ? most_shells : std::min(most_shells, 5));
    rules.opening = static_cast<Opening>(random.below(3));
    rules.relay = static_cast<Relay>(random.below(2));
    rules.capture = static_cast<Capture>(random.below(4));
    rules.ending = static_cast<Ending>(random.below(3));
    rules.series = static_cast<Series>(random.below(3));
    rules.rounds = 1 + random.below(4);
    return rules;
}

}  // namespace sungka::test
