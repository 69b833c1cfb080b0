/// Moves that show a variant's rules at work, for the pictures of the rules page.
#pragma once

#include <sungka/rules.hpp>

#include "arena/base/json_object.hpp"

namespace sungka::arena {

/// A RuleExamples of page/replay_types.d.ts: for each rule, the plainest move that shows it in a
/// few random games. It depends only on the rules, and leaves out what those games never show.
JsonObject rule_examples(const Rules& rules);

}  // namespace sungka::arena
