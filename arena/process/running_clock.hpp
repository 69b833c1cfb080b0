/// A steady clock that pauses while the arena is suspended.
#pragma once

#include <chrono>

namespace sungka::arena {

/// The clock leaves out time in which its thread was not running, waiting for a CPU or in an
/// announced wait. The causes are SIGSTOP, a cgroup's freezer or a paused virtual machine. It looks
/// only at our own thread, so a bot gains nothing by stopping itself or by overloading the CPUs.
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
