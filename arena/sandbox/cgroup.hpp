/// One sandbox's cgroups: its limits, its CPU time and its freezer.
#pragma once

#include <optional>

#include "arena/base/descriptor.hpp"
#include "arena/model/time_control.hpp"
#include "arena/process/cgroup_tree.hpp"
#include "arena/process/oom_watch.hpp"

namespace sungka::arena {

/// A feature that the tree lacks does nothing. If a feature that it has fails, that is a
/// MachineError.
class Cgroup {
public:
    Cgroup(const CgroupTree& tree, const std::string& name, int memory_mb, int processes);
    Cgroup(const Cgroup&) = delete;
    ~Cgroup();

    /// Moves the calling process into the cgroups. Safe between fork and exec. Returns 0 or an
    /// `errno` value.
    int join() const noexcept;

    void set_frozen(bool frozen);

    /// Takes a trusted member out of the freezer's reach. The limits and the clock still hold it.
    void exempt_from_freezing(pid_t process) const;

    std::optional<Duration> cpu_time() const;

    /// Empty if there is no memory cgroup.
    std::optional<OomKill> oom_kill() const;

    void kill() const noexcept;

private:
    void make(const CgroupTree& tree, const std::string& name);
    void add_folder(const std::string& folder);
    void limit_memory(const std::string& folder, bool version2, int memory_mb);

    std::string unified_;  ///< the freezer is that of a child, which has no controllers of its own
    std::vector<std::string> folders_;
    std::vector<Descriptor> member_files_;
    Descriptor freezer_;
    Descriptor killer_;
    Descriptor cpu_statistics_;
    std::optional<OomWatch> oom_watch_;
    bool frozen_ = false;
};

}  // namespace sungka::arena
