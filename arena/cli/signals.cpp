#include "arena/cli/signals.hpp"

#include <unistd.h>

#include <chrono>
#include <csignal>

namespace sungka::arena {

StopSignals::StopSignals() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    struct sigaction hangup {};
    sigaction(SIGHUP, nullptr, &hangup);
    if (hangup.sa_handler != SIG_IGN) sigaddset(&signals, SIGHUP);  // nohup ignores it
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);

    waiter_ = std::thread([this, signals] {
        is_waiting_.count_down();
        int number = 0;
        sigwait(&signals, &number);
        if (closing_) return;
        signal_ = number;
        source_.request_stop();
        // `timeout` signals both this process and its group, so ignore a second signal that comes
        // at once.
        const auto ignore_until = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
        while (sigwait(&signals, &number) == 0 && !closing_) {
            if (std::chrono::steady_clock::now() > ignore_until) ::_exit(128 + number);
        }
    });
    is_waiting_.wait();  // so that the thread holds no lock when a launcher forks
}

StopSignals::~StopSignals() {
    closing_ = true;
    pthread_kill(waiter_.native_handle(), SIGINT);
    waiter_.join();
}

void ignore_hangup() {
    std::signal(SIGHUP, SIG_IGN);
}

}  // namespace sungka::arena
