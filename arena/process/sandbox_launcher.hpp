/// Starts bots and compilers on this machine, each in a sandbox of its own.
#pragma once

#include <atomic>

#include "arena/model/sandbox_settings.hpp"
#include "arena/process/cgroup_tree.hpp"
#include "arena/process/local_launcher.hpp"
#include "arena/process/root_drop.hpp"
#include "arena/process/sandbox_view.hpp"

namespace sungka::arena {

/// It uses what this machine offers, which may be little: call `require_protections` before
/// trusting it. It starts the keeper, so make it before any thread.
class SandboxLauncher final : public Launcher {
public:
    /// No bot sees the `hidden` paths, unless they are its own files.
    SandboxLauncher(const SandboxSettings& settings, std::vector<std::string> hidden);

    std::unique_ptr<Channel> launch(const Program& program) override {
        return launch_watched(program, nullptr);
    }
    std::unique_ptr<Channel> launch_watched(const Program& program,
                                            const std::shared_ptr<FileWatch>& watch) override;
    bool confines() const override { return isolation_failure_.empty(); }
    void check_unchanged(const Program& program) override { plain_.check_unchanged(program); }

    /// Returns once the sandbox stands, so a failure to make it is a MachineError and no crash.
    std::unique_ptr<Channel> start(const Job& job);

    const SandboxSettings& settings() const { return settings_; }
    const SandboxView& view() const { return view_; }
    const CgroupTree& cgroups() const { return cgroups_; }
    const RootDrop& root() const { return root_; }

    /// Why bubblewrap is not used; empty if it is.
    const std::string& isolation_failure() const { return isolation_failure_; }

private:
    SandboxSettings settings_;
    SandboxView view_;
    std::string bubblewrap_;
    std::string isolation_failure_;
    RootDrop root_;
    CgroupTree cgroups_;
    LocalLauncher plain_;
    std::atomic<std::int64_t> started_ = 0;
};

}  // namespace sungka::arena
