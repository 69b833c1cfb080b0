#include "arena/remote/run_queue.hpp"

#include <fmt/core.h>

#include "arena/base/log.hpp"
#include "arena/model/codec.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

/// How long a killed worker's pair waits for another.
constexpr auto redelivery = 10s;

constexpr int results_at_once = 256;
constexpr auto results_wait = 50ms;

}  // namespace

void close_run(const Nats& nats, JetStream& jetstream, const RunNames& names) {
    nats.broadcast(announcements_subject, encode(Announcement{.id = names.id, .ended = true}));
    jetstream.delete_stream(names.work_stream);
    jetstream.delete_stream(names.file_stream);
}

RunQueue::RunQueue(const Nats& nats, Announcement announcement, Launcher& launcher,
                   const std::stop_token& stop)
    : nats_(nats),
      announcement_(std::move(announcement)),
      names_(announcement_.id),
      launcher_(launcher),
      jetstream_(nats),
      files_(nats, jetstream_, names_.file_prefix,
             [this, stop] {
                 if (stop.stop_requested()) throw Stopped();
                 announce();
             }),
      presences_(nats, names_.presence_subject) {
    jetstream_.add_stream(names_.work_stream, names_.work_subjects,
                          JetStream::Keeping::until_acknowledged);
    jetstream_.add_stream(names_.file_stream, names_.file_prefix + '>',
                          JetStream::Keeping::for_good);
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

void RunQueue::post(const std::vector<Posting>& postings) {
    std::vector<Letter> letters;
    for (const auto& [fixture, attempt] : postings) {
        for (const Entrant& bot : fixture->bots) send_files(bot.program);
        letters.push_back({names_.jobs.subject,
                           fmt::format("{}-{}", fixture->label.number, attempt),
                           encode_fixture(*fixture)});
        jetstream_.require_fit(letters.back().text);
    }
    jetstream_.store(letters);
}

std::vector<Message> RunQueue::take_results() {
    std::vector<Message> results = results_->take(results_at_once, results_wait);
    // At once: should we die before the commit, a resume posts those pairs to a new queue anyway.
    for (const Message& result : results) result.acknowledge();
    return results;
}

std::optional<std::size_t> RunQueue::backlog() {
    // Jobs first: a job leaves only after its result has come, so none slips between the counts.
    const auto jobs = jetstream_.backlog(names_.jobs);
    const auto results = jetstream_.backlog(names_.results);
    return jobs && results ? std::optional(*jobs + *results) : std::nullopt;
}

void RunQueue::send_files(const Program& program) {
    for (const BotFile& file : program.files) {
        if (files_.has_sent(file)) continue;
        launcher_.check_unchanged(program);
        files_.send(file);
        launcher_.check_unchanged(program);
    }
}

}  // namespace sungka::arena
