/// Tells whether the kernel's out-of-memory (OOM) killer has killed a process, and which limit
/// caused it.
#pragma once

#include <cstdint>
#include <string>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

inline constexpr const char* out_of_memory_message =
    "the machine, or the container or job that this runs in, ran out of memory and killed a bot. "
    "Nobody forfeits for that. Give it more memory, or lower --concurrency";

enum class OomKill {
    none,
    own_limit,
    machine,  ///< the machine, or a cgroup around the arena such as a container's, ran out
};

/// Watches one memory cgroup. The `oom_kill` count includes kills for any cause, so this class also
/// counts how often the cgroup reached its own limit.
class OomWatch {
public:
    /// The parent of `folder` must have no limit of its own. Throws MachineError.
    OomWatch(const std::string& folder, bool version2);

    OomKill kill_so_far() const;

private:
    std::int64_t times_at_own_limit() const;

    Descriptor counts_;

    // Version 1 has no such count. It signals an OOM to the cgroup at its limit and to all below
    // it, so the cgroup's own events are those that its parent did not get.
    Descriptor parents_events_;
    Descriptor own_events_;
};

struct OomKills {
    std::int64_t count = 0;
    bool in_own_cgroup = false;  ///< if false, they are those of the whole machine
};

/// The OOM kills so far among processes that have no cgroup but the arena's.
OomKills count_oom_kills();

}  // namespace sungka::arena
