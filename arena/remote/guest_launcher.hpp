/// Starts the bots of one run on a worker, on terms that suit both the run and the machine's owner.
#pragma once

#include "arena/process/channel.hpp"
#include "arena/remote/wire.hpp"
#include "arena/remote/worker_settings.hpp"

namespace sungka::arena {

/// Why this worker cannot play that run as its arena would; empty if it can.
std::string objection_to(const Announcement& run, const WorkerSettings& worker);

class GuestLauncher final : public Launcher {
public:
    /// `host` is a SandboxLauncher, unless the worker has no sandbox.
    GuestLauncher(Launcher& host, std::optional<SandboxSettings> runs_limits);

    std::unique_ptr<Channel> launch(const Program& program) override;
    void check_unchanged(const Program& program) override { host_.check_unchanged(program); }

    /// An interpreter at the arena's path, or else the system's of that name.
    /// Throws InputError if there is neither.
    std::string find_interpreter(const std::string& arenas_path) const;

private:
    Launcher& host_;
    std::optional<SandboxSettings> runs_limits_;
};

}  // namespace sungka::arena
