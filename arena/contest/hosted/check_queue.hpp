/// Builds and checks a hosted contest's uploads. Teams take turns.
#pragma once

#include <map>

#include "arena/contest/hosted/hosting.hpp"

namespace sungka::arena {

class CheckQueue {
public:
    explicit CheckQueue(Hosting& hosting) : hosting_(hosting) {}

    /// Checks uploads until it is stopped. Several threads may, each with its own `number`.
    void work(int number, const std::stop_token& stop);

    struct Place {
        int team = 0;
        std::int64_t upload = 0;
        bool is_checking = false;
        std::string delay;  ///< why the last try failed, in words for the team
    };

    /// Those being checked, and then the rest in the order in which they will be.
    std::vector<Place> places() const;

private:
    using Clock = std::chrono::steady_clock;

    /// A fault of the machine is never a verdict: the upload waits, and is tried again.
    struct Delay {
        std::string cause;
        Clock::duration length{};
        Clock::time_point end;
    };

    std::optional<Upload> take();
    void hand_back(const Upload& upload, const std::string& delay);

    Hosting& hosting_;
    mutable std::recursive_mutex mutex_;
    std::map<int, std::int64_t> checking_;  ///< by team
    std::map<int, Moment> last_turns_;
    std::map<std::int64_t, Delay> delays_;
};

}  // namespace sungka::arena
