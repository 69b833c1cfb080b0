/// Chooses the few hundred moves on which a bot's simulation is compared with the engine.
#pragma once

#include <vector>

#include "arena/player/simulation_case.hpp"

namespace sungka::arena {

/// A list for each rule in force, in the order of TestedRule. Each list begins with its smallest
/// position: the one with the fewest shells in play, and then the fewest drops.
std::vector<std::vector<SimulationCase>> sample_cases(const Rules& rules);

}  // namespace sungka::arena
