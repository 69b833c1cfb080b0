#include "arena/base/log.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "arena/base/display.hpp"

namespace sungka::arena::log {
namespace {

constexpr const char* erase_line = "\r\x1b[K";

}  // namespace

void start() {
    spdlog::set_default_logger(spdlog::stderr_logger_mt("sungka"));
    spdlog::set_pattern(std::string(on_terminal() ? erase_line : "") + "%v");
}

void info(std::string_view message) {
    spdlog::info(printable(message));
}

void warn(std::string_view message) {
    spdlog::warn("warning: " + printable(message));
}

void error(std::string_view message) {
    spdlog::error("error: " + printable(message));
}

bool on_terminal() {
    const char* const kind = std::getenv("TERM");
    return ::isatty(STDERR_FILENO) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

void status(std::string_view line) {
    winsize size{};
    ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    // A line that wraps cannot be redrawn.
    const std::string shown = cut_to_width(printable(line), size.ws_col > 0 ? size.ws_col - 1 : 79);
    std::fputs((erase_line + shown).c_str(), stderr);
}

}  // namespace sungka::arena::log
