/// Starts bots and compilers on this machine, each in a sandbox of its own.
#pragma once

#include "arena/model/sandbox_settings.hpp"
#include "arena/sandbox/root_drop.hpp"
#include "arena/sandbox/sandbox_view.hpp"
#include "arena/sandbox/shared_cgroups.hpp"

namespace sungka::arena {

/// The launcher uses only the protections that this machine offers, which may be few. Call
/// `require_protections` before trusting it.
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
    void check_unchanged(const Program& program) override {
        cgroups_.launcher().check_unchanged(program);
    }

    /// Waits until the sandbox is ready, so a failed set-up is a MachineError and not a bot's
    /// crash.
    std::unique_ptr<Channel> start(const Job& job);

    const SandboxSettings& settings() const { return settings_; }
    const SandboxView& view() const { return view_; }
    const CgroupTree& cgroups() const { return cgroups_.tree(); }
    const RootDrop& root() const { return root_; }

    /// Why bubblewrap is not used; empty if it is.
    const std::string& isolation_failure() const { return isolation_failure_; }

private:
    SandboxSettings settings_;
    SandboxView view_;
    std::string bubblewrap_;
    std::string isolation_failure_;
    RootDrop root_;
    SharedCgroups cgroups_;
};

}  // namespace sungka::arena
