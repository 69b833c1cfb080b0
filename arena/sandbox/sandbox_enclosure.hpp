/// The enclosure for untrusted programs: cgroups, a filter on system calls, and never root. The
/// child process is bubblewrap, which sets up the namespaces.
#pragma once

#include "arena/process/plain_enclosure.hpp"
#include "arena/sandbox/cgroup.hpp"
#include "arena/sandbox/root_drop.hpp"
#include "arena/sandbox/sandbox_view.hpp"
#include "arena/sandbox/seccomp.hpp"

namespace sungka::arena {

/// Every sandboxed program gets the same stack, whatever the host's shell has set. Call this before
/// the first is started. Throws InputError if our hard limit is too low, and cannot be raised.
void require_usual_stack();

class SandboxEnclosure final : public PlainEnclosure {
public:
    /// `isolated` says that the child is bubblewrap, and not the program itself.
    /// If `to_stage` is set, the child mounts those files and then gives up being root.
    SandboxEnclosure(const Keeper& keeper, const CgroupTree& tree, const RootDrop& root,
                     const std::string& name, const Job& job, bool isolated,
                     std::optional<std::vector<BindMount>> to_stage);

    int enter() noexcept override;
    Duration cpu_time() override;
    void freeze() override;
    void thaw() override { cgroup_.set_frozen(false); }
    std::optional<std::string> limit_passed() override;
    bool killed_by_machine(std::optional<int> status) override;
    int status_of_program(int status) const override;
    void kill_all() noexcept override;

private:
    const Keeper& keeper_;
    const RootDrop& root_;
    const sock_fprog& filter_ = sandbox_filter();
    Cgroup cgroup_;
    int memory_mb_;
    bool isolated_;
    std::int64_t freezes_ = 0;
    std::optional<std::vector<BindMount>> to_stage_;
};

}  // namespace sungka::arena
