/// Starts bots on this machine, each in a plain enclosure.
#pragma once

#include <map>
#include <mutex>

#include "arena/process/channel.hpp"
#include "arena/process/keeper.hpp"

namespace sungka::arena {

/// It starts the keeper, so make it before any thread. From then on SIGPIPE is ignored.
class LocalLauncher : public Launcher {
public:
    /// `last_duty` is the keeper's.
    explicit LocalLauncher(const std::function<void()>& last_duty = {});

    std::unique_ptr<Channel> launch(const Program& program) override;
    void check_unchanged(const Program& program) override;

    const Keeper& keeper() const { return keeper_; }

private:
    Keeper keeper_;
    std::mutex mutex_;

    /// By path and hash: how the files looked to stat(2) when they last matched.
    std::map<std::pair<std::string, std::string>, std::string> checked_;
};

}  // namespace sungka::arena
