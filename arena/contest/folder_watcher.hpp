/// Follows a standing ladder's folder of submissions, and tells the contest of each change.
#pragma once

#include <chrono>
#include <map>

#include "arena/contest/contest.hpp"

namespace sungka::arena {

/// The watcher compares the files' sizes and times, and does not read them.
class FolderWatcher {
public:
    /// At first every submission counts as changed, and an entry whose files are absent counts as
    /// removed.
    FolderWatcher(Contest& contest, std::stop_token stop);

    /// Scans the folder at most once a second. After a change it waits a second and scans again. A
    /// submission that is still being written is left for a later call. Throws Stopped.
    void poll();

private:
    struct FileState {
        Submission submission;
        std::string stamp;
        bool operator==(const FileState&) const = default;
    };
    using Scan = std::map<std::string, FileState>;  ///< by id

    /// While the folder cannot be read, nothing counts as changed.
    Scan scan();

    /// Reports the changes on which the two scans agree.
    void report(Scan before, const Scan& after);

    Contest& contest_;
    std::stop_token stop_;
    std::string folder_;
    Scan taken_;
    std::chrono::steady_clock::time_point next_scan_;
    bool unreadable_ = false;
};

/// Runs a standing ladder that follows its folder, until it is stopped.
RunOutcome follow_folder(Contest& contest, const std::stop_token& stop);

}  // namespace sungka::arena
