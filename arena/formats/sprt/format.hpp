/// An SPRT: a new bot plays an old one until it is known whether it is stronger.
#pragma once

#include "arena/formats/format.hpp"

namespace sungka::arena {

const Format& sprt_format();

}  // namespace sungka::arena
