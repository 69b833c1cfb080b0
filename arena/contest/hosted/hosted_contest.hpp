/// A contest that takes uploads while its games go on. The server's routes call its parts.
#pragma once

#include <thread>

#include "arena/contest/hosted/analysis_queue.hpp"
#include "arena/contest/hosted/check_queue.hpp"
#include "arena/contest/hosted/finals.hpp"
#include "arena/contest/hosted/ladder_ratings.hpp"
#include "arena/contest/hosted/people.hpp"

namespace sungka::arena {

/// Any thread may call it. Each kind of work has a thread of its own. Whatever fails there is
/// reported to the host, and tried again.
class HostedContest {
public:
    /// Begins the contest, or goes on with it. `url` is as for Hosting. When this returns, the
    /// links are written.
    HostedContest(const HostingSettings& settings, std::string url, const std::stop_token& stop);

    /// Reads the roster and the welcome again, for the host. Throws Refusal, and then changes
    /// nothing.
    RosterChange reread_files();

    /// Markdown.
    std::string welcome() const;

    Hosting hosting;
    LadderRatings ratings{hosting};
    CheckQueue checks{hosting};
    Finals finals{hosting};
    AnalysisQueue analyses{hosting};

private:
    struct HostsFiles {
        std::optional<std::vector<RosterRow>> roster;
        std::string welcome;
    };

    static HostsFiles read_files(const HostingSettings& settings);

    HostedContest(const HostingSettings& settings, std::string url, const std::stop_token& stop,
                  const HostsFiles& files);

    void start(const std::string& name, const std::function<void(const std::stop_token&)>& work);

    std::string welcome_;  ///< guarded by the store's lock
    std::stop_source stopping_;
    std::stop_callback<std::function<void()>> forward_stop_;
    std::vector<std::jthread> threads_;
};

}  // namespace sungka::arena
