/// The rules that the check of a bot's simulation tells apart, and their wording.
#pragma once

#include <string>

#include <sungka/rules.hpp>

namespace sungka::arena {

/// From the most basic. A move tests the last of the rules that it uses, and the moves are tried in
/// this order. So at the first difference, the move's other rules have already passed without it.
enum class TestedRule {
    extra_turn,    ///< the last shell lands in the store
    sowing,        ///< it lands in an empty hole of the opponent's
    capture,       ///< it lands in an empty hole of the mover's
    own_relay,     ///< it lands among shells of the mover's
    others_relay,  ///< it lands among shells of the opponent's
    circuit,       ///< the hand passes the opponent's store
    round_end,     ///< the last round ends with no sweep
    empty_row,     ///< a row is empty before or after the move
    solo,
    burnt_holes,
    race,
    next_round,  ///< a round before the last one ends
};

constexpr int tested_rule_count = static_cast<int>(TestedRule::next_round) + 1;

struct RuleWording {
    std::string name;       ///< "relay"
    std::string statement;  ///< the rule as the settings in force have it
};

RuleWording wording_of(TestedRule rule, const Rules& rules);

}  // namespace sungka::arena
