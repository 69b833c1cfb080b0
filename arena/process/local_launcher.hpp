/// Starts bots on this machine, each in a plain enclosure.
#pragma once

#include "arena/process/channel.hpp"
#include "arena/process/file_check.hpp"
#include "arena/process/keeper.hpp"

namespace sungka::arena {

/// It starts the keeper, so make it before any thread. From then on SIGPIPE is ignored.
class LocalLauncher : public Launcher {
public:
    /// `last_duty` is the keeper's.
    explicit LocalLauncher(const std::function<void()>& last_duty = {});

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
