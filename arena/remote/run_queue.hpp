/// An arena's streams on the server. A failure is a NatsError.
#pragma once

#include "arena/model/opening_search.hpp"
#include "arena/model/pair_job.hpp"
#include "arena/process/channel.hpp"
#include "arena/remote/file_transfer.hpp"
#include "arena/remote/stream.hpp"

namespace sungka::arena {

class RunQueue {
public:
    /// `announcement` gives the id. `launcher` checks that the bots' files are as planned.
    RunQueue(const Nats& nats, Announcement announcement, Launcher& launcher, int replicas,
             const std::stop_token& stop);

    /// False, with a warning, if the streams could not be deleted.
    bool close();

    /// Announces the run to the workers, at most once per heartbeat.
    void announce();

    /// Keeps the streams from expiring. False if it is too late for that.
    bool renew_lease() { return work_stream_.renew_lease() && file_stream_.renew_lease(); }

    struct Posting {
        const PairJob* pair_job;
        int attempt;  ///< differs each time that the pair is played again
    };

    /// Posts the jobs and their bots' files. After a failure it may be called with the same jobs.
    /// `open_jobs` counts these and all others that have no result yet.
    void post(const std::vector<Posting>& postings, const std::vector<OpeningSearch>& searches,
              std::size_t open_jobs);

    /// Deletes the files of entries that were in no job since the last call, so that a standing
    /// ladder's old versions do not pile up. `open_pairs` are those that have no result yet, and
    /// `open_jobs` is as for `post`.
    void drop_unused_files(const std::vector<const PairJob*>& open_pairs, std::size_t open_jobs);

    /// Results or parts of them. Waits a few hundredths of a second at most.
    std::vector<Message> take_results();
    std::optional<Message> take_presence() { return presences_.next(); }

    /// The jobs and results that the server still holds; empty if it has lost the queues.
    std::optional<std::size_t> backlog();

private:
    void send_files(const Program& program);
    void make_room_for_files();
    OutgoingMessage letter_for(const Posting& posting);

    const Nats& nats_;
    const Announcement announcement_;
    const RunNames names_;
    Launcher& launcher_;
    JetStream jetstream_;
    JetStream file_jetstream_;  ///< separate, so that it counts only the bytes of files
    Stream work_stream_;
    Stream file_stream_;
    FileSender files_;
    Inbox presences_;
    std::optional<QueueReader> results_;
    std::chrono::steady_clock::time_point next_announcement_;
    std::int64_t largest_job_ = 0;
};

}  // namespace sungka::arena
