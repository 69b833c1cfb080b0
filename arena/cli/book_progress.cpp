#include "arena/cli/book_progress.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/cli/terminal.hpp"

namespace sungka::arena {

using namespace std::chrono_literals;

void BookProgress::note_judged(std::int64_t found) {
    ++judged_;
    const Clock::duration elapsed = Clock::now() - started_;
    if (elapsed < next_report_) return;
    std::string line =
        fmt::format("{}/{} openings, {} judged", found, wanted_, count_of(judged_, "position"));
    if (found > 0) {
        const auto left = std::chrono::duration<double>(elapsed) * (wanted_ - found) / found;
        line += "  ETA " + describe_duration(std::chrono::ceil<std::chrono::seconds>(left));
    }
    if (on_terminal()) {
        show_status(line);
        next_report_ = elapsed + 100ms;
    } else {
        log::info(line);
        next_report_ = elapsed + std::min<Clock::duration>(elapsed, 60s);
    }
}

}  // namespace sungka::arena
