/// Makes up positions for the check of a bot's simulation.
#pragma once

#include <vector>

#include <sungka/position.hpp>

namespace sungka::arena {

/// Positions with a move to make, always the same for the same rules. Most hold few shells, so that
/// a move uses few rules and is easy to follow. Those in phase `open` are all real starts of
/// rounds.
std::vector<Position> made_up_positions(const Rules& rules);

}  // namespace sungka::arena
