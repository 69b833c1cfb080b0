/// The CPU time of a process, its group and its descendants, read from /proc with no privilege.
#pragma once

#include <sys/types.h>

#include <map>
#include <set>
#include <string>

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
        Duration time{};
    };

    void find_new_members(pid_t leader);

    std::map<pid_t, Member> members_;
    std::set<pid_t> seen_;
    std::string newest_process_;
    Duration of_lost_members_{};
    Duration total_{};
};

}  // namespace sungka::arena
