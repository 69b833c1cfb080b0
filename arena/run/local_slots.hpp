/// Slots on this machine: each a long-lived thread with a PairRunner.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <variant>

#include "arena/player/transcript.hpp"
#include "arena/process/channel.hpp"
#include "arena/referee/slots.hpp"

namespace sungka::arena {

/// For each slot, the CPUs that it and its bots are pinned to. An empty list means any CPU.
using SlotCpus = std::vector<std::vector<int>>;

class LocalSlots final : public Slots {
public:
    /// `transcript` may be null.
    LocalSlots(const SlotCpus& cpus, Launcher& launcher, Transcript* transcript);
    ~LocalSlots() override;

    std::size_t capacity() const override;
    int concurrency() const override { return static_cast<int>(slot_count_); }
    void submit(PairJob pair_job) override;
    std::vector<PairRecord> collect() override;
    void submit_search(const OpeningSearch& search) override;
    std::vector<SearchResult> take_search_results() override;
    void finish() override;

private:
    using Job = std::variant<PairJob, OpeningSearch>;

    void enqueue(Job job);
    void work(const std::stop_token& stop, const std::vector<int>& cpus);
    std::optional<Job> take_job(const std::stop_token& stop);
    void hand_in(PairRecord pair);
    void hand_in(SearchResult result);
    bool is_finishing();
    bool needs_attention() const;

    Launcher& launcher_;
    Transcript* transcript_;
    const std::size_t slot_count_;

    std::mutex mutex_;
    std::condition_variable_any work_waits_;
    std::condition_variable owner_waits_;
    std::deque<Job> waiting_;
    std::vector<PairRecord> finished_;
    std::vector<SearchResult> search_results_;
    std::exception_ptr failure_;
    bool finishing_ = false;

    std::vector<std::jthread> threads_;
};

}  // namespace sungka::arena
