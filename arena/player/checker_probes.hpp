/// The questions that the checker asks a bot: positions that real games reach, and limits.
#pragma once

#include <string>
#include <vector>

#include <sungka/limits.hpp>

namespace sungka::arena {

struct Probe {
    std::string name;
    std::vector<Position> positions;
    Limits limits;
    std::string_view advice;  ///< what a bot that fails here has most likely overlooked
    bool new_game = false;    ///< `uginewgame` comes first
};

/// Always the same for the same rules. Leaves out probes for situations that the rules never reach.
std::vector<Probe> probes_for(const Rules& rules);

}  // namespace sungka::arena
