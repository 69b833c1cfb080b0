/// One arena's run, as a worker holds it: its bots' copies, and whether they can be played here.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <stop_token>

#include "arena/base/temporary_folder.hpp"
#include "arena/model/pair_job.hpp"
#include "arena/remote/bot_copy.hpp"
#include "arena/remote/worker_launcher.hpp"

namespace sungka::arena {

/// How long a worker keeps its copy of a contest's entry that no longer plays there.
inline constexpr std::chrono::minutes copy_lifetime{10};

/// All of a worker's slots share one WorkerRun for each run.
class WorkerRun {
public:
    using Clock = std::chrono::steady_clock;

    /// A pair's two copies are not removed while this lives.
    using Hold = std::array<std::shared_ptr<void>, 2>;

    WorkerRun(const Announcement& announcement, const WorkerSettings& worker, Launcher& host,
              Cache& cache);

    const Announcement& announcement() const { return announcement_; }
    const RunNames& names() const { return names_; }
    Launcher& launcher() { return launcher_; }

    /// Drops the pairs in play.
    void end() { ended_.request_stop(); }
    std::stop_token token() const { return ended_.get_token(); }

    /// Points the job's bots at their copies here. Each is fetched and tried once, so that anything
    /// missing on this machine is an InputError and never the bot's forfeit.
    Hold install_bots(PairJob& pair_job, JetStream& jetstream);

    /// Removes the copies that can be made again and have not been held for `copy_lifetime`, so
    /// that a standing ladder's old versions do not pile up. Returns whether there were any.
    bool remove_idle_copies(Clock::time_point now);

    /// Converts the paths of missed files from this worker's copies back to the arena's paths.
    /// Throws InputError if a bot missed a file that did arrive.
    void restore_paths(const PairJob& pair_job, PairRecord& pair) const;

    /// The run is left to other workers for `pause`, and its arena is told why.
    void refuse(const std::string& reason, Clock::duration pause);
    void note_success();
    bool is_open() const;
    Presence presence() const;

private:
    struct Copy {
        Copy(std::string root, Cache& cache) : files(std::move(root), cache) {}

        BotCopy files;
        bool keeps_paths = false;
        std::set<std::string> tried;  ///< by the bots' names
        bool is_replaceable = false;
        std::shared_ptr<void> hold = std::make_shared<char>();
        Clock::time_point last_use;
    };

    std::shared_ptr<void> install_bot(Entrant& bot, const PairJob& pair_job, JetStream& jetstream);

    const Announcement announcement_;
    const RunNames names_;
    const WorkerSettings& worker_;
    Cache& cache_;
    WorkerLauncher launcher_;
    std::stop_source ended_;

    std::mutex copies_mutex_;
    TemporaryFolder folder_;
    std::map<std::string, Copy> copies_;  ///< by `files_key`
    std::int64_t copies_made_ = 0;
    Clock::time_point next_review_;

    mutable std::mutex refusal_mutex_;
    std::string refusal_;
    Clock::time_point closed_until_;
};

}  // namespace sungka::arena
