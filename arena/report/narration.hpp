/// What a move did, in words.
#pragma once

#include <string>

#include <sungka/trace.hpp>

namespace sungka::arena {

/// Whole sentences on one line. If both players sow at once, it describes each in turn.
std::string narrate(const Trace& trace);

}  // namespace sungka::arena
