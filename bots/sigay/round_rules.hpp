/// Which settings shape the play within a round, and so which tables and weights fit a game.
#pragma once

#include <sungka/rules.hpp>

namespace sungka::sigay {

/// Equal for rule sets in which a board has the same moves and the same value.
constexpr Rules round_rules(const Rules& rules) {
    return {.holes = rules.holes,
            .relay = rules.relay,
            .capture = rules.capture,
            .ending = rules.ending};
}

}  // namespace sungka::sigay
