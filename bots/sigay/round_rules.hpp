/// The settings that affect play within a round. They decide which tables and weights fit a game.
#pragma once

#include <sungka/rules.hpp>

namespace sungka::sigay {

/// Resets all other settings. If two results are equal, every board has the same moves and value
/// under both rule sets.
constexpr Rules round_rules(const Rules& rules) {
    return {.holes = rules.holes,
            .relay = rules.relay,
            .capture = rules.capture,
            .ending = rules.ending};
}

}  // namespace sungka::sigay
