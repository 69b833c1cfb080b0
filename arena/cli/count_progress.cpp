#include "arena/cli/count_progress.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/cli/terminal.hpp"

namespace sungka::arena {

CountProgress::~CountProgress() {
    if (on_terminal()) show_status("");
}

void CountProgress::show(std::int64_t done, std::int64_t total) {
    using namespace std::chrono_literals;
    const Clock::duration elapsed = Clock::now() - started_;
    if (elapsed < next_report_ || (elapsed < 1s && !on_terminal())) return;
    std::string line = fmt::format("{}/{} {}", done, total, pieces_);
    if (done > 0) {
        const auto left = std::chrono::duration<double>(elapsed) * (total - done) / done;
        line += "  ETA " + describe_duration(std::chrono::ceil<std::chrono::seconds>(left));
    }
    on_terminal() ? show_status(line) : log::info(line);
    next_report_ = elapsed + (on_terminal() ? 100ms : std::min<Clock::duration>(elapsed, 60s));
}

}  // namespace sungka::arena
