/// Records what bots in a sandbox or on a worker ask for and do not get, so that the arena can
/// supply it and play the pair again.
#pragma once

#include "arena/model/records.hpp"
#include "arena/process/channel.hpp"

namespace sungka::arena {

/// Passes launches on to `host`. It belongs to one thread, and records only if `host` confines.
class MissRecorder final : public Launcher {
public:
    explicit MissRecorder(Launcher& host) : host_(host) {}

    std::unique_ptr<Channel> launch(const Program& program) override {
        return host_.launch(program);
    }
    std::unique_ptr<Channel> launch_bot(const Entrant& bot) override;
    void check_unchanged(const Program& program) override { host_.check_unchanged(program); }

    /// All that the bot's processes have missed since they started, since a bot may go on for many
    /// games without a file that it looked for once.
    std::vector<FileRequest> misses_of(const Entrant& bot);
    void forget_ended();

private:
    class Log;

    Launcher& host_;
    std::vector<std::shared_ptr<Log>> logs_;
};

}  // namespace sungka::arena
