/// A round robin: every bot plays every other. A match is a round robin of two.
#pragma once

#include "arena/formats/format.hpp"

namespace sungka::arena {

const Format& round_robin_format();

}  // namespace sungka::arena
