/// A sleep that ends early on a stop request.
#pragma once

#include <chrono>
#include <stop_token>

namespace sungka::arena {

/// Returns false, at once, if a stop is requested.
bool sleep_for(std::chrono::steady_clock::duration time, const std::stop_token& stop);

}  // namespace sungka::arena
