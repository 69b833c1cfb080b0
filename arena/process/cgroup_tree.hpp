/// The arena's folders in the cgroup file systems, made beneath the cgroups that it runs in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

/// A folder's path is empty if this user cannot create it. With only cgroup v2, all three paths are
/// the same.
class CgroupTree {
public:
    /// It may move this process to a new cgroup, which works only before the process has children.
    CgroupTree();

    const std::string& unified() const { return unified_; }  ///< CPU time, freezing and killing
    const std::string& memory() const { return memory_; }
    const std::string& pids() const { return pids_; }

    /// The distinct folders.
    std::vector<std::string> folders() const;

    /// Kills what is left in the tree, and leaves the system as we found it.
    void remove() const;

private:
    bool enable_controllers();
    void move_back() const;

    std::string unified_;
    std::string memory_;
    std::string pids_;
    bool moved_ = false;
};

/// The file that counts OOM kills in our own cgroup, and not in those below it. It may not exist.
std::string own_oom_counts();

/// Writes to a control file. Returns whether the kernel accepted the value.
bool write_control(const std::string& file, std::string_view value);

/// The number after the word `key` in one of the kernel's files of counts.
std::optional<std::int64_t> read_counter(const Descriptor& file, std::string_view key);

/// Waits for a cgroup's killed processes to be gone, and removes it.
void remove_cgroup(const std::string& folder);

}  // namespace sungka::arena
