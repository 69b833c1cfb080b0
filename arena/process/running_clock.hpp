/// A steady clock that stands still while the arena is suspended.
#pragma once

#include <chrono>

namespace sungka::arena {

/// It leaves out the time in which its thread was neither waiting by choice, nor running, nor
/// waiting for a CPU: SIGSTOP, a cgroup's freezer or a paused virtual machine. It looks only at our
/// own thread, so a bot gains nothing by stopping itself or by crowding the CPUs.
///
/// Use it on one thread. It is for loops that keep reading it: any long gap that was not announced
/// counts as a suspension.
class RunningClock {
public:
    using Clock = std::chrono::steady_clock;

    Clock::time_point now();

    /// Announces that the thread will wait for up to this long before the next reading.
    void expect_wait(Clock::duration wait) { expected_ += wait; }

private:
    Clock::time_point last_reading_ = Clock::now();
    Clock::duration expected_{};
    Clock::duration suspended_{};

    Clock::time_point last_sample_;
    Clock::duration runnable_{};
};

}  // namespace sungka::arena
