/// The CPU time of a process, its group and its descendants, read from /proc with no privilege.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <map>
#include <set>
#include <string>

#include "arena/base/descriptor.hpp"
#include "arena/model/time_control.hpp"

namespace sungka::arena {

class ProcessTreeClock {
public:
    /// The result never decreases. A process that starts and ends between two readings is counted
    /// if its parent has waited for it.
    Duration read(pid_t leader);

    /// Whether none of those processes has a thread that is running or waiting for a core.
    bool is_idle(pid_t leader);

private:
    struct Member {
        pid_t parent = 0;
        clockid_t clock{};
        Duration own{};
        Duration of_reaped_children{};
    };

    bool machine_has_forked();
    void find_new_members(pid_t leader);
    bool read_own_times();
    void read_statuses();

    std::map<pid_t, Member> members_;
    std::set<pid_t> seen_;
    Descriptor load_;
    std::string newest_process_;
    std::chrono::steady_clock::time_point statuses_expire_;
    Duration of_lost_members_{};
    Duration total_{};
};

}  // namespace sungka::arena
