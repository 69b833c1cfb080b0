/// A stored run that is open for play: its loop, its slots, its bots' files and its site.
#pragma once

#include "arena/bot_files/file_tracker.hpp"
#include "arena/run/live_site.hpp"
#include "arena/run/run_loop.hpp"
#include "arena/run/run_options.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

/// Use a session on one thread. Everything passed to it by reference must outlive it.
class RunSession {
public:
    RunSession(const RunFolder& folder, Store& store, Launcher& launcher, RunOptions options,
               RunObserver& observer, std::stop_token stop);

    /// Plays the run to its end.
    RunOutcome play();

    /// For a run that pauses: `work` calls `play_until` and `change_field`, and the run ends when
    /// it returns or throws. An error is rethrown only if no game has begun.
    RunOutcome play_with(const std::function<void()>& work);

    /// Returns true when no pair is left, or false when `wants_pause` asks for a pause between two
    /// batches. Throws Stopped on request.
    bool play_until(const std::function<bool()>& wants_pause);

    /// Stores a plan that has gained or retired bots. No stored game is read again.
    void change_field(const Plan& plan);

    const Results& results() const { return loop_.results(); }

    /// Whether every bot has passed its trial, so that games may have been played.
    bool began() const { return began_; }

private:
    std::unique_ptr<Slots> open_slots();
    Transcript* open_transcript();
    void record_last_files();

    const RunFolder& folder_;
    Store& store_;
    Launcher& launcher_;
    RunOptions options_;
    std::stop_token stop_;
    bool began_ = false;

    LiveSite site_;
    ObserverList observers_;
    std::optional<Transcript> transcript_;
    std::optional<FileTracker> files_;
    RunLoop loop_;
};

/// The check that the plan's format makes of each bot. `plan` must outlive it.
OptionsCheck options_check_of(const Plan& plan);

}  // namespace sungka::arena
