#include "arena/process/running_clock.hpp"

#include <fstream>
#include <optional>
#include <utility>

namespace sungka::arena {
namespace {

using std::chrono::nanoseconds;

/// Shorter gaps are the ordinary cost of waking up and reading a bot's output.
constexpr std::chrono::milliseconds shortest_suspension{20};

/// The total time that this thread has run or waited in a run queue. See the kernel's
/// sched-stats.rst.
std::optional<nanoseconds> time_runnable() {
    nanoseconds::rep running = 0;
    nanoseconds::rep waiting = 0;
    std::ifstream statistics("/proc/thread-self/schedstat");
    if (statistics >> running >> waiting) return nanoseconds(running + waiting);
    return std::nullopt;
}

}  // namespace

RunningClock::Clock::time_point RunningClock::now() {
    const Clock::time_point time = Clock::now();
    const Clock::duration gap =
        time - std::exchange(last_reading_, time) - std::exchange(expected_, {});
    // Sampling only this often keeps quick moves cheap.
    if (time - last_sample_ >= shortest_suspension) {
        last_sample_ = time;
        const Clock::duration total = time_runnable().value_or(runnable_);
        const Clock::duration unexplained = gap - (total - std::exchange(runnable_, total));
        if (unexplained >= shortest_suspension) suspended_ += unexplained;
    }
    return time - suspended_;
}

}  // namespace sungka::arena
