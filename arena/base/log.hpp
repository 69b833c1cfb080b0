/// One-line messages, with control characters escaped. They go to the spdlog logger that the
/// program has registered as `logger_name`, and nowhere if it has none.
#pragma once

#include <string_view>

namespace sungka::arena::log {

inline constexpr const char* logger_name = "sungka";

void info(std::string_view message);
void warn(std::string_view message);
void error(std::string_view message);

}  // namespace sungka::arena::log
