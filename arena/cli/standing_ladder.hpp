/// `sungka contest --watch`: a ladder that follows a folder of submissions until it is stopped.
#pragma once

#include "arena/config/settings.hpp"

namespace sungka::arena {

/// Begins the ladder, or carries on with the one in its folder. Returns the exit status.
int run_standing_ladder(const Settings& settings);

}  // namespace sungka::arena
