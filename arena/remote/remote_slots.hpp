/// Slots on other machines, behind a work queue. The queue delivers at least once; this class makes
/// that exactly once, and checks every result that a worker returns.
#pragma once

#include <map>

#include "arena/referee/slots.hpp"
#include "arena/remote/large_messages.hpp"
#include "arena/remote/run_queue.hpp"
#include "arena/remote/worker_roster.hpp"

namespace sungka::arena {

class RemoteSlots final : public Slots {
public:
    /// `run` needs no id. The file `id_path` names the run's queue while it exists, so that the
    /// next session can remove what a killed one left. Throws InputError if the server refuses us,
    /// and MachineError if its store is full.
    RemoteSlots(const NatsSettings& settings, Announcement run, const Rules& rules,
                std::string id_path, Launcher& launcher, std::stop_token stop);
    ~RemoteSlots() override;

    std::size_t capacity() const override;
    int concurrency() const override { return roster_.slots(); }

    /// A pair may be submitted again with a higher revision. Results of earlier ones are ignored.
    void submit(PairJob pair_job) override;
    std::vector<PairRecord> collect() override;
    void submit_search(const OpeningSearch& search) override;
    std::vector<SearchResult> take_search_results() override;
    void finish() override {}

private:
    using Clock = WorkerRoster::Clock;

    struct Job {
        PairJob pair_job;
        int attempt = 0;
    };

    void open_first_queue();
    void open_queue();
    void close_queue();
    void make_room(const StoreFull& error);
    void note_failure(const NatsError& error);
    void hear_workers();
    void post_waiting();
    void drop_unused_files();
    void replace_queue_if_lossy();
    std::optional<PairRecord> accept(std::string_view message);
    void accept_search_result(std::string_view message);

    Nats nats_;
    Announcement announcement_;
    Rules rules_;
    std::string id_path_;
    Launcher& launcher_;
    std::stop_token stop_;
    WorkerRoster roster_;
    std::optional<RunQueue> queue_;
    ResultJoiner joiner_;

    std::map<std::int64_t, Job> jobs_;  ///< submitted and not yet returned, by pair
    std::set<std::int64_t> unposted_;
    std::map<SearchId, OpeningSearch> searches_;  ///< submitted and not yet returned
    std::set<SearchId> unposted_searches_;
    std::vector<SearchResult> search_results_;
    int replicas_ = most_replicas;
    int invalid_openings_ = 0;
    Clock::time_point next_audit_;
    Clock::time_point next_drop_;
    std::optional<Clock::time_point> failing_since_;
    bool warned_of_failure_ = false;
};

}  // namespace sungka::arena
