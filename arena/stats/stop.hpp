/// Lets a caller abandon a long fit.
#pragma once

#include <stop_token>

#include "arena/base/errors.hpp"

namespace sungka::arena {

inline void throw_if_stopped(const std::stop_token& stop) {
    if (stop.stop_requested()) throw Stopped();
}

}  // namespace sungka::arena
