#include "arena/remote/worker_slot.hpp"

#include <fmt/core.h>

#include "arena/base/machine.hpp"
#include "arena/model/codec.hpp"
#include "arena/openings/opening_finder.hpp"
#include "arena/referee/pair_runner.hpp"
#include "arena/referee/referee.hpp"
#include "arena/remote/file_transfer.hpp"
#include "arena/remote/large_messages.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

/// How long a slot stays with a run while another waits. Each change restarts the bots.
constexpr auto time_slice = 5s;

constexpr auto job_wait = 500ms;
constexpr auto job_wait_among_runs = 100ms;
constexpr auto slot_retry_wait = 200ms;
constexpr auto pause_after_refusal = 30s;
constexpr auto pause_after_failed_download = 2s;

/// A batch system signals the bots along with us, and they may die before our signal arrives.
constexpr auto signal_lag = 200ms;

void pause_or_stop(const WorkerRun& run, std::chrono::milliseconds time) {
    std::this_thread::sleep_for(time);
    if (run.token().stop_requested()) throw Stopped();
}

/// Throws if this machine, and not the bot, may have caused a forfeit.
void check_forfeits(const WorkerRun& run, const PairJob& pair_job, const PairRecord& pair) {
    for (const int leg : {0, 1}) {
        for (const int side : {0, 1}) {
            const auto& forfeit = pair.games[leg].forfeits[side];
            if (!forfeit) continue;
            if (forfeit->cause == Termination::crash) pause_or_stop(run, signal_lag);
            if (forfeit->cause == Termination::limit && !is_referees_limit(*forfeit) &&
                !run.announcement().sandbox) {
                throw InputError(describe_fault(pair_job.bots[side ^ leg].name, *forfeit) +
                                 " That limit is this worker's, and not the run's");
            }
        }
    }
}

}  // namespace

WorkerSlot::WorkerSlot(const WorkerSettings& worker, const Nats& nats, RunBoard& board)
    : worker_(worker),
      nats_(nats),
      board_(board),
      jetstream_(nats),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void WorkerSlot::report_progress() {
    const std::scoped_lock lock(job_mutex_);
    if (job_) job_->mark_in_progress();
}

void WorkerSlot::work(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        try {
            const RunBoard::Turn turn = board_.take_turn(stop);
            serve(turn.run(), turn.cpus());
        } catch (const Stopped&) {
            // The run or the worker has ended, and the pair in play is dropped.
        }
        last_bots_ = {};
    }
}

void WorkerSlot::serve(WorkerRun& run, const std::vector<int>& cpus) {
    try {
        if (worker_.affinity) pin_this_thread(cpus);
        QueueReader jobs(jetstream_, run.names().jobs);
        PairRunner runner(run.launcher(), run.token(), nullptr);
        OpeningFinder finder(run.token());
        const auto slice_end = WorkerRun::Clock::now() + time_slice;
        while (run.is_open()) {
            board_.tidy();
            const bool others_wait = board_.has_other_than(run);
            if (others_wait && WorkerRun::Clock::now() > slice_end) return;
            std::vector<Message> taken = jobs.take(1, others_wait ? job_wait_among_runs : job_wait);
            if (taken.empty() && others_wait) return;
            if (!taken.empty()) do_job(run, runner, finder, std::move(taken[0]));
        }
        runner.close();
    } catch (const NatsError&) {
        pause_or_stop(run, slot_retry_wait);
    } catch (const std::runtime_error& error) {
        run.refuse(error.what(), pause_after_refusal);
    }
}

void WorkerSlot::do_job(WorkerRun& run, PairRunner& runner, OpeningFinder& finder, Message job) {
    std::string text(job.data());
    hold(std::move(job));
    try {
        send_back(run, is_about_search(text)
                           ? encode_search_result(finder.find(decode_search(text)))
                           : encode_pair(play(run, runner, std::move(text))));
        return release_job(&Message::acknowledge);
    } catch (const Stopped&) {
        release_job(&Message::hand_back);
        throw;
    } catch (const NatsError& error) {
        run.refuse(std::string("cannot fetch a bot's files: ") + error.what(),
                   pause_after_failed_download);
    } catch (const std::exception& error) {
        run.refuse(error.what(), pause_after_refusal);
    }
    release_job(&Message::hand_back);
}

PairRecord WorkerSlot::play(WorkerRun& run, PairRunner& runner, std::string job) {
    FileReceiver files(jetstream_, run.names(), run.token());
    PairJob pair_job = decode_pair_job(
        restore_job(std::move(job), [&](const std::string& name) { return files.text_of(name); }));
    const auto earlier_bots = std::exchange(last_bots_, run.install_bots(pair_job, jetstream_));
    run.note_success();
    board_.tidy();
    PairRecord pair = runner.play(pair_job);
    run.restore_paths(pair_job, pair);
    check_forfeits(run, pair_job, pair);
    for (GameRecord& game : pair.games) game.worker = worker_.name;
    return pair;
}

void WorkerSlot::send_back(WorkerRun& run, std::string result) {
    const std::string& subject = run.names().results.subject;
    for (const OutgoingMessage& letter :
         split_result(subject, std::move(result), nats_.largest_message())) {
        deliver(run, letter);
    }
}

void WorkerSlot::deliver(WorkerRun& run, const OutgoingMessage& letter) {
    for (;;) {
        try {
            if (nats_.connected()) return jetstream_.store({&letter, 1});
        } catch (const StoreFull&) {
            run.refuse(no_room_for_results, slot_retry_wait);
        } catch (const NatsError&) {
            // Keep retrying until the run ends.
        }
        pause_or_stop(run, slot_retry_wait);
    }
}

void WorkerSlot::hold(Message job) {
    const std::scoped_lock lock(job_mutex_);
    job_ = std::move(job);
}

void WorkerSlot::release_job(void (Message::*answer)() const) {
    const std::scoped_lock lock(job_mutex_);
    (*job_.*answer)();
    job_.reset();
}

}  // namespace sungka::arena
