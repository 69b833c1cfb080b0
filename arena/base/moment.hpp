/// Points in time, and their text.
#pragma once

#include <chrono>
#include <string>

namespace sungka::arena {

using Moment = std::chrono::sys_time<std::chrono::milliseconds>;

Moment moment_now();

/// RFC 3339, in UTC: "2027-03-01T15:59:00+00:00".
std::string moment_text(Moment moment);

}  // namespace sungka::arena
