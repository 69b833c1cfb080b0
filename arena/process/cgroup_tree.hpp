/// The arena's folders in the cgroup file systems, made beneath the cgroups that it runs in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

/// A folder is empty where this user cannot have it. With cgroup v2 alone, all three are one.
class CgroupTree {
public:
    /// Make it before any thread or child: it may have to move this process.
    CgroupTree();

    const std::string& unified() const { return unified_; }  ///< CPU time, freezing and killing
    const std::string& memory() const { return memory_; }
    const std::string& pids() const { return pids_; }

    /// The distinct folders.
    std::vector<std::string> folders() const;

    /// Kills what is left in the tree, and leaves the system as we found it.
    void remove() const;

private:
    bool share_out_controllers();
    void move_back() const;

    std::string unified_;
    std::string memory_;
    std::string pids_;
    bool moved_ = false;
};

/// The file that counts OOM kills in our own cgroup, and not in those below it. It may not exist.
std::string own_oom_counts();

/// Whether the kernel took the value.
bool write_control(const std::string& file, std::string_view value);

/// The number after the word `key` in one of the kernel's files of counts.
std::optional<std::int64_t> figure_in(const Descriptor& file, std::string_view key);

/// Waits for a cgroup's killed processes to be gone, and removes it.
void remove_cgroup(const std::string& folder);

}  // namespace sungka::arena
