/// One thread of a worker: it takes a job, does it and returns the result, over and over.
#pragma once

#include <thread>

#include "arena/remote/run_board.hpp"

namespace sungka::arena {

class OpeningFinder;
class Table;

class WorkerSlot {
public:
    WorkerSlot(const WorkerSettings& worker, const Nats& nats, RunBoard& board);

    /// Tells the server that the job in hand is still being played. For any thread.
    void keep_job();

    void request_stop() { thread_.request_stop(); }

private:
    void work(const std::stop_token& stop);
    void serve(GuestRun& run, const std::vector<int>& cpus);
    void do_job(GuestRun& run, Table& table, OpeningFinder& finder, Message job);
    PairRecord play(GuestRun& run, Table& table, std::string job);
    void send_back(GuestRun& run, std::string result);
    void deliver(GuestRun& run, const Letter& letter);
    void hold(Message job);
    void let_go(void (Message::*answer)() const);

    const WorkerSettings& worker_;
    const Nats& nats_;
    RunBoard& board_;
    JetStream jetstream_;

    std::mutex job_mutex_;
    std::optional<Message> job_;

    std::jthread thread_;
};

}  // namespace sungka::arena
