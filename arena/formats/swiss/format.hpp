/// A Swiss: in each round, bots with about the same points play each other.
#pragma once

#include "arena/formats/format.hpp"

namespace sungka::arena {

const Format& swiss_format();

}  // namespace sungka::arena
