/// What a move did, in words.
#pragma once

#include <string>

#include <sungka/trace.hpp>

namespace sungka::arena {

/// Whole sentences on one line. For the two hands of a race, it tells of each in turn.
std::string narrate(const Trace& trace);

}  // namespace sungka::arena
