/// The runs that a worker knows of, and the cores that its slots share among them.
#pragma once

#include <condition_variable>
#include <list>

#include "arena/remote/worker_run.hpp"

namespace sungka::arena {

/// Any thread may use it.
class RunBoard {
public:
    /// A slot's right to play one run on some cores. It ends with the object.
    class Turn {
    public:
        Turn(RunBoard& board, std::shared_ptr<WorkerRun> run, std::vector<int> cpus);
        Turn(const Turn&) = delete;
        ~Turn();

        WorkerRun& run() const { return *run_; }
        const std::vector<int>& cpus() const { return cpus_; }

    private:
        RunBoard& board_;
        std::shared_ptr<WorkerRun> run_;
        std::vector<int> cpus_;
    };

    RunBoard(const WorkerSettings& worker, Launcher& host);
    RunBoard(const RunBoard&) = delete;
    ~RunBoard();

    /// Adds, keeps or ends the run, and says whether it is new. Throws InputError for a bad id.
    bool hear(const Announcement& announcement);

    /// Ends the runs that are no longer announced. Time without a connection does not count.
    void review(bool connected);

    std::vector<std::shared_ptr<WorkerRun>> runs() const;
    bool has_other_than(const WorkerRun& run) const;

    /// Removes the copies of bots that no longer play, and keeps the cache to its size. It is for a
    /// slot between two pairs, so that it takes no time from a game or from the heartbeat.
    void tidy();

    /// Waits for the next open run, in round-robin order, and for the cores that it needs.
    /// Meanwhile it tidies after runs that have ended. Throws Stopped.
    Turn take_turn(const std::stop_token& stop);

private:
    struct Entry {
        std::shared_ptr<WorkerRun> run;
        WorkerRun::Clock::time_point heard;
    };

    const WorkerSettings& worker_;
    Launcher& host_;
    Cache cache_;

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::list<Entry> entries_;                       ///< the first has waited longest for a turn
    std::vector<std::shared_ptr<WorkerRun>> ended_;  ///< their copies are still to be removed
    std::vector<int> free_cpus_;
};

}  // namespace sungka::arena
