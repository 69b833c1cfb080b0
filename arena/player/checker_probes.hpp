/// The questions that the checker puts to a bot: positions that real games reach, and limits.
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

/// The same every time. Those that the rules give no occasion for are left out.
std::vector<Probe> probes_for(const Rules& rules);

}  // namespace sungka::arena
