/// One thread of a worker: it takes a job, does it and returns the result, over and over.
#pragma once

#include <thread>

#include "arena/remote/run_board.hpp"

namespace sungka::arena {

class OpeningFinder;
class PairRunner;

class WorkerSlot {
public:
    WorkerSlot(const WorkerSettings& worker, const Nats& nats, RunBoard& board);

    /// Tells the server that the current job is still in progress. Safe from any thread.
    void report_progress();

    void request_stop() { thread_.request_stop(); }

private:
    void work(const std::stop_token& stop);
    void serve(WorkerRun& run, const std::vector<int>& cpus);
    void do_job(WorkerRun& run, PairRunner& runner, OpeningFinder& finder, Message job);
    PairRecord play(WorkerRun& run, PairRunner& runner, std::string job);
    void send_back(WorkerRun& run, std::string result);
    void deliver(WorkerRun& run, const OutgoingMessage& letter);
    void hold(Message job);
    void release_job(void (Message::*answer)() const);

    const WorkerSettings& worker_;
    const Nats& nats_;
    RunBoard& board_;
    JetStream jetstream_;
    WorkerRun::Hold last_bots_;  ///< their processes live on until the next pair

    std::mutex job_mutex_;
    std::optional<Message> job_;

    std::jthread thread_;
};

}  // namespace sungka::arena
