/// Turns Ctrl-C, SIGTERM and SIGHUP into a request to stop.
#pragma once

#include <atomic>
#include <latch>
#include <stop_token>
#include <thread>

namespace sungka::arena {

/// Only `main` makes one. Make it before any other thread, so that all threads inherit the blocked
/// signals. A second signal ends the program at once.
class StopSignals {
public:
    StopSignals();
    ~StopSignals();

    std::stop_token token() const { return source_.get_token(); }

    /// 128 plus the number of the signal received.
    int exit_status() const { return 128 + signal_; }

private:
    std::stop_source source_;
    std::atomic<int> signal_ = 0;
    std::atomic<bool> closing_ = false;
    std::latch is_waiting_{1};
    std::thread waiter_;
};

/// Lets the program go on when its terminal closes. Call it before StopSignals is made.
void ignore_hangup();

}  // namespace sungka::arena
