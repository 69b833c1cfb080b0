/// Starts bots on this machine, each in a plain enclosure.
#pragma once

#include "arena/process/channel.hpp"
#include "arena/process/file_check.hpp"
#include "arena/process/keeper.hpp"

namespace sungka::arena {

/// The calling program must ignore SIGPIPE, because a bot may close its input. It must not ignore
/// SIGCHLD, or exit statuses are lost. The constructor throws std::logic_error otherwise.
class LocalLauncher : public Launcher {
public:
    /// `cleanup` is passed to the Keeper.
    explicit LocalLauncher(const std::function<void()>& cleanup = {});

    std::unique_ptr<Channel> launch(const Program& program) override {
        return launch_watched(program, nullptr);
    }
    std::unique_ptr<Channel> launch_watched(const Program& program,
                                            const std::shared_ptr<FileWatch>& watch) override;
    void check_unchanged(const Program& program) override;

    const Keeper& keeper() const { return keeper_; }

private:
    Keeper keeper_;
    FileCheck check_;
};

}  // namespace sungka::arena
