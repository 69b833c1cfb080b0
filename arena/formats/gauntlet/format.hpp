/// A gauntlet: the first bots, called seeds, each play all of the rest.
#pragma once

#include "arena/formats/format.hpp"

namespace sungka::arena {

const Format& gauntlet_format();

}  // namespace sungka::arena
