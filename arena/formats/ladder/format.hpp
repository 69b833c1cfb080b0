/// A ladder: it plays the pairs that give the most information about the ranking. Bots can join and
/// retire.
#pragma once

#include "arena/formats/format.hpp"

namespace sungka::arena {

const Format& ladder_format();

}  // namespace sungka::arena
