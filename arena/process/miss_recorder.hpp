/// Records the files that bots in a sandbox or on a worker ask for and do not get, so that the
/// arena can supply them and play the pair again.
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

    /// Every miss since the bot's processes started, because a bot may look for a file once and
    /// then play many games without it.
    std::vector<FileRequest> misses_of(const Entrant& bot);
    void forget_ended();

private:
    class Log;

    Launcher& host_;
    std::vector<std::shared_ptr<Log>> logs_;
};

}  // namespace sungka::arena
