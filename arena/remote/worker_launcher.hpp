/// Starts the bots of one run on a worker, within the limits of both the run and the machine's
/// owner.
#pragma once

#include <map>
#include <mutex>

#include "arena/process/channel.hpp"
#include "arena/remote/wire.hpp"
#include "arena/remote/worker_settings.hpp"

namespace sungka::arena {

/// Why this worker cannot play that run as its arena would; empty if it can.
std::string refusal_reason(const Announcement& run, const WorkerSettings& worker);

/// Equal for programs that can share one copy of their files.
std::string files_key(const Program& program);

class WorkerLauncher final : public Launcher {
public:
    /// `host` is a SandboxLauncher, unless the worker has no sandbox.
    WorkerLauncher(Launcher& host, std::optional<SandboxSettings> runs_limits);

    std::unique_ptr<Channel> launch(const Program& program) override {
        return launch_watched(program, nullptr);
    }
    std::unique_ptr<Channel> launch_watched(const Program& program,
                                            const std::shared_ptr<FileWatch>& watch) override;
    bool confines() const override { return true; }

    /// A worker's copies were checked as they arrived, and nobody edits them.
    void check_unchanged(const Program& /*program*/) override {}

    /// Makes the sandbox show the program's copy below `root` under the paths that it has on its
    /// arena, so that paths written in its code work too. False if that cannot be done here.
    bool keep_paths(const Program& program, const std::string& root);
    void forget_paths(const std::string& files_key);

    /// An interpreter at the arena's path, or else the system's of that name.
    /// Throws InputError if there is neither.
    std::string find_interpreter(const std::string& arenas_path) const;

private:
    Launcher& host_;
    std::optional<SandboxSettings> runs_limits_;
    std::mutex mutex_;
    std::map<std::string, std::string> roots_;  ///< by `files_key`
};

}  // namespace sungka::arena
