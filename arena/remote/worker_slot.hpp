/// One thread of a worker: it takes a job, plays the pair and returns it, over and over.
#pragma once

#include <thread>

#include "arena/remote/run_board.hpp"

namespace sungka::arena {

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
    void play(GuestRun& run, Table& table, Message job);
    void send_back(GuestRun& run, const PairRecord& pair);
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
