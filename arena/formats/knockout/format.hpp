/// A knockout: the winner of each tie goes on to the next round.
#pragma once

#include "arena/formats/format.hpp"

namespace sungka::arena {

const Format& knockout_format();

}  // namespace sungka::arena
