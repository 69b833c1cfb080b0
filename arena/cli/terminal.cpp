#include "arena/cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"

namespace sungka::arena {
namespace {

constexpr const char* erase_line = "\r\x1b[K";

[[noreturn]] void fail_to_write() {
    if (errno == EPIPE) throw OutputClosed();
    throw_system_error("cannot write the output", errno);
}

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_write();
}

void flush_output() {
    if (std::fflush(stdout) != 0) fail_to_write();
}

void start_logging() {
    spdlog::stderr_logger_mt(log::logger_name)
        ->set_pattern(std::string(on_terminal() ? erase_line : "") + "%v");
}

bool on_terminal() {
    const char* const kind = std::getenv("TERM");
    return ::isatty(STDERR_FILENO) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

void show_status(std::string_view line) {
    winsize size{};
    ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    // A line that wraps cannot be redrawn.
    const std::string shown = cut_to_width(printable(line), size.ws_col > 0 ? size.ws_col - 1 : 79);
    std::fputs((erase_line + shown).c_str(), stderr);
}

}  // namespace sungka::arena
