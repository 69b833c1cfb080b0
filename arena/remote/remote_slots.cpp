#include "arena/remote/remote_slots.hpp"

#include <cstdio>
#include <thread>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/model/codec.hpp"
#include "arena/referee/replay.hpp"
#include "arena/remote/abandoned_runs.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

// Enough that the queue never becomes empty between two calls of `collect`.
constexpr std::size_t least_queued = 256;
constexpr std::size_t queued_per_slot = 4;

constexpr int most_attempts = 10;
constexpr auto audit_interval = 5s;  // with no result
constexpr auto retry_wait = 50ms;
constexpr auto drop_interval = 1h;

/// How long the servers of a cluster may take to learn that an account has freed some space.
constexpr auto usage_lag = 5s;

/// We wait without limit for a disconnected server, but only this long for one that is connected
/// and keeps failing.
constexpr auto longest_failing = 60s;
constexpr auto silent_failing = 3s;

void check_answers(const PairJob& pair_job, const PairRecord& pair) {
    if (pair.games[0].start != pair_job.opening || pair.games[0].entrants != pair_job.entrants) {
        throw InputError("it has other bots or another opening");
    }
    check_by_replay(pair);
}

}  // namespace

RemoteSlots::RemoteSlots(const NatsSettings& settings, Announcement run, const Rules& rules,
                         std::string id_path, Launcher& launcher, std::stop_token stop)
    : nats_(settings, "sungka arena"),
      announcement_(std::move(run)),
      rules_(rules),
      id_path_(std::move(id_path)),
      launcher_(launcher),
      stop_(std::move(stop)),
      roster_(settings.host_and_port(), Clock::now()) {
    try {
        open_first_queue();
    } catch (const NatsError& error) {
        std::remove(id_path_.c_str());
        throw InputError(fmt::format("the NATS server at {} gives us no work queue: {}",
                                     settings.host_and_port(), error.what()));
    }
    try {
        JetStream jetstream(nats_);
        close_expired_runs(nats_, jetstream);
    } catch (const NatsError&) {
        // Expired streams are empty, and the next run tries again.
    }
}

RemoteSlots::~RemoteSlots() {
    if (const std::string credits = roster_.credits(); !credits.empty()) log::info(credits);
    if (queue_ && queue_->close()) std::remove(id_path_.c_str());
}

std::size_t RemoteSlots::capacity() const {
    return least_queued + queued_per_slot * roster_.slots();
}

void RemoteSlots::submit(PairJob pair_job) {
    const std::int64_t number = pair_job.label.number;
    jobs_.insert_or_assign(number, Job{std::move(pair_job)});
    unposted_.insert(number);
}

void RemoteSlots::submit_search(const OpeningSearch& search) {
    searches_.emplace(search.id, search);
    unposted_searches_.insert(search.id);
}

std::vector<SearchResult> RemoteSlots::take_search_results() {
    return std::exchange(search_results_, {});
}

std::vector<PairRecord> RemoteSlots::collect() {
    std::vector<PairRecord> pairs;
    try {
        if (!nats_.connected()) {
            failing_since_.reset();
            std::this_thread::sleep_for(retry_wait);
            return pairs;
        }
        if (!queue_) open_queue();
        hear_workers();
        replace_queue_if_lossy();
        if (!queue_->renew_lease()) open_queue();
        post_waiting();
        drop_unused_files();
        for (const Message& result : queue_->take_results()) {
            if (is_about_search(result.data())) {
                accept_search_result(result.data());
            } else if (auto pair = accept(result.data())) {
                pairs.push_back(std::move(*pair));
            }
        }
        failing_since_.reset();
        if (!pairs.empty() || !search_results_.empty()) {
            next_audit_ = Clock::now() + audit_interval;
        }
    } catch (const StoreFull& error) {
        make_room(error);
    } catch (const NatsError& error) {
        note_failure(error);
    }
    return pairs;
}

void RemoteSlots::note_failure(const NatsError& error) {
    const auto now = Clock::now();
    if (!failing_since_) {
        failing_since_ = now;
        warned_of_failure_ = false;
    }
    const std::string failure = std::string("the NATS server keeps failing: ") + error.what();
    if (now - *failing_since_ > longest_failing) throw MachineError(failure);
    if (now - *failing_since_ > silent_failing && !std::exchange(warned_of_failure_, true)) {
        log::warn(failure + ". Trying again");
    }
    std::this_thread::sleep_for(retry_wait);
}

void RemoteSlots::open_first_queue() {
    while (true) {
        try {
            return open_queue();
        } catch (const StoreFull& error) {
            make_room(error);
        } catch (const NatsError& error) {
            // A cluster answers nothing while it elects a leader.
            if (!nats_.is_cluster()) throw;
            if (stop_.stop_requested()) throw Stopped();
            note_failure(error);
        }
    }
}

void RemoteSlots::open_queue() {
    close_queue();
    announcement_.id = fresh_seed();
    write_file(id_path_, announcement_.id + '\n');
    queue_.emplace(nats_, announcement_, launcher_, replicas_, stop_);
    for (const auto& [number, job] : jobs_) unposted_.insert(number);
    for (const auto& [id, search] : searches_) unposted_searches_.insert(id);
    next_audit_ = Clock::now() + audit_interval;
    next_drop_ = Clock::now() + drop_interval;
}

void RemoteSlots::close_queue() {
    queue_.reset();
    if (!path_exists(id_path_)) return;
    JetStream jetstream(nats_);
    read_lines(id_path_, mebibyte, kibibyte, [&](std::string_view id) {
        if (!id.empty()) close_run(nats_, jetstream, RunNames(std::string(id)));
    });
    std::remove(id_path_.c_str());
}

void RemoteSlots::make_room(const StoreFull& error) {
    const std::string full = fmt::format("the NATS server's store is full ({})", error.what());
    close_queue();
    JetStream jetstream(nats_);
    const int closed = close_silent_runs(nats_, jetstream, stop_);
    if (nats_.is_cluster()) std::this_thread::sleep_for(usage_lag);
    if (closed == 0 && nats_.is_cluster() && std::exchange(replicas_, 1) > 1) {
        return log::warn(full +
                         ", so this run keeps one replica, and needs the server that has it");
    }
    if (closed == 0) {
        throw MachineError(full +
                           ". Raise the limits of the server or the account, or wait for "
                           "other runs to end");
    }
    log::warn(fmt::format("{}, so the streams of {} were deleted", full,
                          count_of(closed, "abandoned run")));
}

void RemoteSlots::hear_workers() {
    queue_->announce();
    while (const auto message = queue_->take_presence()) {
        try {
            const Presence presence = decode_presence(message->data());
            if (presence.refusal == no_room_for_results) throw StoreFull("no room for a result");
            roster_.hear(presence, Clock::now());
        } catch (const InputError& error) {
            log::warn(std::string("a worker's status message cannot be read: ") + error.what());
        }
    }
    roster_.review(Clock::now());
}

void RemoteSlots::post_waiting() {
    std::vector<RunQueue::Posting> postings;
    for (const std::int64_t number : unposted_) {
        const Job& job = jobs_.at(number);
        postings.push_back({&job.pair_job, job.attempt});
    }
    std::vector<OpeningSearch> searches;
    searches.reserve(unposted_searches_.size());
    for (const SearchId& id : unposted_searches_) searches.push_back(searches_.at(id));
    queue_->post(postings, searches, jobs_.size() + searches_.size());
    unposted_.clear();
    unposted_searches_.clear();
}

void RemoteSlots::drop_unused_files() {
    if (Clock::now() < next_drop_) return;
    next_drop_ = Clock::now() + drop_interval;
    std::vector<const PairJob*> open_pairs;
    open_pairs.reserve(jobs_.size());
    for (const auto& [number, job] : jobs_) open_pairs.push_back(&job.pair_job);
    queue_->drop_unused_files(open_pairs, jobs_.size() + searches_.size());
}

// A server that lost power, or its folder, has forgotten messages that it had acknowledged.
void RemoteSlots::replace_queue_if_lossy() {
    if (Clock::now() < next_audit_) return;
    const auto holds_all = [this] {
        const std::optional<std::size_t> held = queue_->backlog();
        return held && *held >= jobs_.size() - unposted_.size() + searches_.size() -
                                    unposted_searches_.size();
    };
    // The server's counts can lag behind a result that has just come, so ask a second time.
    if (const bool at_first = holds_all(); at_first || holds_all()) {
        next_audit_ = Clock::now() + audit_interval;
        return;
    }
    log::warn("the NATS server has lost some of our pairs. They are posted again");
    open_queue();
}

std::optional<PairRecord> RemoteSlots::accept(std::string_view message) {
    PairRecord pair;
    auto job = jobs_.end();
    try {
        const std::optional<std::string> text = joiner_.add(message);
        if (!text) return std::nullopt;
        pair = decode_pair(*text, rules_);
        job = jobs_.find(pair.label.number);
        if (job == jobs_.end()) return std::nullopt;  // it was delivered twice
        if (pair.label.revision != job->second.pair_job.label.revision) return std::nullopt;
        check_answers(job->second.pair_job, pair);
    } catch (const InputError& error) {
        if (job == jobs_.end()) {
            log::warn(std::string("a worker's result cannot be read: ") + error.what());
            return std::nullopt;
        }
        const std::string flaw = fmt::format("worker {} returned a false pair {}: {}",
                                             quote(pair.games[0].worker), job->first, error.what());
        if (++job->second.attempt == most_attempts) throw MachineError(flaw);
        log::warn(flaw + ". It is played again");
        unposted_.insert(job->first);
        return std::nullopt;
    }
    pair.label = job->second.pair_job.label;
    roster_.credit_pair(pair.games[0].worker);
    unposted_.erase(job->first);
    jobs_.erase(job);
    return pair;
}

void RemoteSlots::accept_search_result(std::string_view message) {
    try {
        SearchResult result = decode_search_result(message, rules_);
        if (searches_.erase(result.id) == 0) return;  // it was delivered twice
        unposted_searches_.erase(result.id);
        search_results_.push_back(std::move(result));
    } catch (const InputError& error) {
        // The next audit finds that its search is missing from the queue, and posts it again.
        const std::string flaw = std::string("a worker returned a false opening: ") + error.what();
        if (++invalid_openings_ == most_attempts) throw MachineError(flaw);
        log::warn(flaw);
    }
}

}  // namespace sungka::arena
