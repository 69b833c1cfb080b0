/// The tree of cgroups that all sandboxes of one process share.
#pragma once

#include "arena/process/cgroup_tree.hpp"
#include "arena/process/local_launcher.hpp"

namespace sungka::arena {

/// A process can have only one tree, because making it may move the process into it. The first of
/// these objects makes the tree, and the last removes it. Any thread may make one.
class SharedCgroups {
public:
    SharedCgroups();
    ~SharedCgroups();
    SharedCgroups(const SharedCgroups&) = delete;
    SharedCgroups& operator=(const SharedCgroups&) = delete;

    const CgroupTree& tree() const;

    /// Its keeper removes the tree, however the process ends.
    LocalLauncher& launcher() const;

    /// A name that no other cgroup in the tree has.
    std::string new_name() const;

private:
    struct Shared;

    static Shared& shared();
};

}  // namespace sungka::arena
