/// The enclosure for strangers' programs: cgroups, a filter on system calls, and never root.
/// The namespaces are the work of bubblewrap, which is the child.
#pragma once

#include "arena/process/cgroup.hpp"
#include "arena/process/plain_enclosure.hpp"
#include "arena/process/root_drop.hpp"
#include "arena/process/sandbox_view.hpp"

namespace sungka::arena {

class SandboxEnclosure final : public PlainEnclosure {
public:
    /// If there is `to_stage`, the child mounts those files and then gives up being root.
    SandboxEnclosure(const Keeper& keeper, const CgroupTree& tree, const RootDrop& root,
                     const std::string& name, const Job& job,
                     std::optional<std::vector<Lent>> to_stage);

    int enter() noexcept override;
    Duration cpu_time() override;
    void freeze() override { cgroup_.set_frozen(true); }
    void thaw() override { cgroup_.set_frozen(false); }
    std::optional<std::string> limit_passed() override;
    bool killed_by_machine(std::optional<int> status) override;
    int status_of_program(int status) const override;
    void kill_all() noexcept override;

private:
    const Keeper& keeper_;
    const RootDrop& root_;
    Cgroup cgroup_;
    int memory_mb_;
    std::optional<std::vector<Lent>> to_stage_;
};

}  // namespace sungka::arena
