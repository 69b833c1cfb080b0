/// Keeps a run's record of its bots' files up to date, from the first handshake to the last game.
#pragma once

#include "arena/bot_files/missed_files.hpp"
#include "arena/player/preflight.hpp"

namespace sungka::arena {

class FileTracker {
public:
    FileTracker(const Plan& plan, Launcher& host, TrackedRun run, const std::stop_token& stop);

    /// Plays a trial with each bot whose files are needed for the sandbox or workers, and not yet
    /// known. Returns a message about the first bot that cannot start. `transcript` may be null.
    std::optional<std::string> search_files(Transcript* transcript);

    /// Checks, searches for and records the bots' files, and starts each bot as `try_each_bot`
    /// does.
    void try_bots(Transcript* transcript, const OptionsCheck& check);

    /// Starts the bots for the games on this machine.
    Launcher& launcher() { return ledger_; }

    /// Gives the job's bots the files that they are to play with.
    void assign_files(PairJob& pair_job);

    /// Whether pairs are played with only the listed files, and may have to be played again.
    bool is_confined() const { return run_.on_workers || ledger_.confines(); }

    FileLedger& ledger() { return ledger_; }
    MissedFiles& missed_files() { return missed_; }

private:
    Plan plan_;  ///< as the run's slots first get it
    TrackedRun run_;
    std::stop_token stop_;
    FileLedger ledger_;
    FileTrial trial_;
    MissedFiles missed_;
};

/// For bots that are not yet in a stored run: tries each, and records its files in the plan.
void try_new_bots(Plan& plan, Launcher& host, const TrackedRun& run, const std::stop_token& stop,
                  const OptionsCheck& check = {});

/// "mine has 3 files, greedy has 1 file". A contest's entries are left out.
std::string file_counts(const Plan& plan);

}  // namespace sungka::arena
