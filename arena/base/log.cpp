#include "arena/base/log.hpp"

#include <spdlog/spdlog.h>

#include "arena/base/display.hpp"

namespace sungka::arena::log {
namespace {

void write(spdlog::level::level_enum level, const std::string& line) {
    if (const auto logger = spdlog::get(logger_name)) logger->log(level, line);
}

}  // namespace

void info(std::string_view message) {
    write(spdlog::level::info, printable(message));
}

void warn(std::string_view message) {
    write(spdlog::level::warn, "warning: " + printable(message));
}

void error(std::string_view message) {
    write(spdlog::level::err, "error: " + printable(message));
}

}  // namespace sungka::arena::log
