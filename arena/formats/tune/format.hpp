/// Tuning: one bot plays itself with other values of its options, to find the best by SPSA.
#pragma once

#include "arena/formats/format.hpp"

namespace sungka::arena {

const Format& tune_format();

}  // namespace sungka::arena
