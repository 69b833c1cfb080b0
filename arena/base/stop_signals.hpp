/// Turns Ctrl-C, SIGTERM and SIGHUP into a request to stop.
#pragma once

#include <atomic>
#include <stop_token>
#include <thread>

namespace sungka::arena {

/// Make it before any other thread, so that they all inherit the blocked signals.
/// A second signal ends the program at once.
class StopSignals {
public:
    StopSignals();
    ~StopSignals();

    std::stop_token token() const { return source_.get_token(); }

    /// 128 plus the signal that came.
    int exit_status() const { return 128 + signal_; }

private:
    std::stop_source source_;
    std::atomic<int> signal_ = 0;
    std::atomic<bool> closing_ = false;
    std::thread waiter_;
};

}  // namespace sungka::arena
