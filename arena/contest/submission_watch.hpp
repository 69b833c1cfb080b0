/// Notices which submissions of a folder are new, changed or gone, without reading them.
#pragma once

#include <chrono>
#include <map>
#include <stop_token>

#include "arena/contest/submission.hpp"

namespace sungka::arena {

class SubmissionWatch {
public:
    struct News {
        std::vector<Submission> changed;
        std::vector<std::string> gone;  ///< ids
    };

    /// At first every submission counts as changed, and a `known` id that is absent as gone.
    SubmissionWatch(std::string folder, const std::vector<std::string>& known);

    /// It looks once a second at most.
    bool has_news();

    /// Takes a second, and leaves for later what is still being written. Throws Stopped.
    News take_news(const std::stop_token& stop);

private:
    struct Sighting {
        std::string path;
        std::string stamp;

        bool operator==(const Sighting&) const = default;
    };
    using Look = std::map<std::string, Sighting>;  ///< by id

    /// While the folder cannot be read, nothing counts as changed.
    Look look();

    std::string folder_;
    Look taken_;
    std::chrono::steady_clock::time_point next_look_;
    bool unreadable_ = false;
};

/// Sleeps, and throws Stopped as soon as it is asked to stop.
void rest(std::chrono::milliseconds time, const std::stop_token& stop);

}  // namespace sungka::arena
