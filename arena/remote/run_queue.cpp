#include "arena/remote/run_queue.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/model/codec.hpp"
#include "arena/remote/abandoned_runs.hpp"
#include "arena/remote/large_messages.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

/// How long a killed worker's pair waits before it goes to another worker.
constexpr auto redelivery = 10s;

constexpr int results_at_once = 256;
constexpr auto results_wait = 50ms;

// Space to reserve if the account requires stream sizes. Results are removed as fast as they come,
// and FileSender sends less than `room_for_chunks` between two pauses.
constexpr std::int64_t room_for_results = mebibyte;
constexpr std::int64_t room_for_chunks = 3 * mebibyte / 2;

}  // namespace

RunQueue::RunQueue(const Nats& nats, Announcement announcement, Launcher& launcher, int replicas,
                   const std::stop_token& stop)
    : nats_(nats),
      announcement_(std::move(announcement)),
      names_(announcement_.id),
      launcher_(launcher),
      jetstream_(nats),
      file_jetstream_(nats),
      work_stream_(jetstream_, names_.work_stream, names_.work_subjects,
                   Stream::Keeping::until_acknowledged, replicas),
      file_stream_(jetstream_, names_.file_stream, names_.file_prefix + '>',
                   Stream::Keeping::until_deleted, replicas),
      files_(nats, file_jetstream_, names_.file_prefix,
             [this, stop] {
                 if (stop.stop_requested()) throw Stopped();
                 announce();
                 make_room_for_files();
             }),
      presences_(nats, names_.presence_subject) {
    jetstream_.add_queue(names_.jobs, redelivery);
    jetstream_.add_queue(names_.results, redelivery);
    results_.emplace(jetstream_, names_.results);
}

bool RunQueue::close() {
    try {
        if (!nats_.connected()) throw NatsError("it is gone");
        close_run(nats_, jetstream_, names_);
        return true;
    } catch (const MachineError& error) {
        log::warn(fmt::format("the stream {} is left on the NATS server: {}", names_.work_stream,
                              error.what()));
        return false;
    }
}

void RunQueue::announce() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_announcement_) return;
    next_announcement_ = now + heartbeat;
    nats_.broadcast(announcements_subject, encode(announcement_));
}

void RunQueue::post(const std::vector<Posting>& postings,
                    const std::vector<OpeningSearch>& searches, std::size_t open_jobs) {
    std::vector<OutgoingMessage> letters;
    for (const Posting& posting : postings) {
        for (const Entrant& bot : posting.pair_job->bots) send_files(bot.program);
        letters.push_back(letter_for(posting));
    }
    for (const OpeningSearch& search : searches) {
        letters.push_back({names_.jobs.subject,
                           fmt::format("search-{}-{}", search.id.standard, search.id.index),
                           encode_search(search)});
    }
    for (const OutgoingMessage& letter : letters)
        largest_job_ = std::max(largest_job_, letter.stored_size());
    work_stream_.reserve(room_for_results + largest_job_ * static_cast<std::int64_t>(open_jobs));
    jetstream_.store(letters);
}

OutgoingMessage RunQueue::letter_for(const Posting& posting) {
    const auto store = [this](const std::string& name, std::string_view text) {
        make_room_for_files();
        files_.send_text(name, text);
    };
    const PairLabel& label = posting.pair_job->label;
    OutgoingMessage letter{
        names_.jobs.subject, fmt::format("{}-{}-{}", label.number, label.revision, posting.attempt),
        shrink_job(encode_pair_job(*posting.pair_job), nats_.largest_message(), store)};
    jetstream_.require_fit(letter.text);
    return letter;
}

void RunQueue::drop_unused_files(const std::vector<const PairJob*>& open_pairs,
                                 std::size_t open_jobs) {
    // A job that was answered but not acknowledged is delivered again, and then needs its files.
    if (jetstream_.backlog(names_.jobs).value_or(0) > open_jobs) return;
    for (const PairJob* pair_job : open_pairs) {
        for (const Entrant& bot : pair_job->bots) files_.note_use(bot.program);
    }
    files_.drop_unused([this](const std::string& subjects) { file_stream_.purge(subjects); });
}

std::vector<Message> RunQueue::take_results() {
    std::vector<Message> results = results_->take(results_at_once, results_wait);
    // Acknowledge now: if we die before the commit, a resume posts these pairs to a new queue
    // anyway.
    for (const Message& result : results) result.acknowledge();
    return results;
}

std::optional<std::size_t> RunQueue::backlog() {
    // Count jobs first: a job is removed only after its result has come, so none is missed.
    const auto jobs = jetstream_.backlog(names_.jobs);
    const auto results = jetstream_.backlog(names_.results);
    return jobs && results ? std::optional(*jobs + *results) : std::nullopt;
}

void RunQueue::send_files(const Program& program) {
    files_.note_use(program);
    const auto is_sent = [this](const BotFile& file) { return files_.has_sent(file); };
    if (std::ranges::all_of(program.files, is_sent)) return;
    launcher_.check_unchanged(program);
    make_room_for_files();
    for (const BotFile& file : program.files) {
        if (!is_sent(file)) files_.send(program, file);
    }
    launcher_.check_unchanged(program);
}

void RunQueue::make_room_for_files() {
    file_stream_.reserve(file_jetstream_.bytes_sent() - files_.bytes_dropped() + room_for_chunks);
}

}  // namespace sungka::arena
