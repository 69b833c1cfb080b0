#include "arena/run/run_session.hpp"

#include <cassert>

#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "arena/bot_files/tracked_slots.hpp"
#include "arena/formats/table.hpp"
#include "arena/formats/view.hpp"
#include "arena/run/make_slots.hpp"
#include "arena/run/plan_options.hpp"

namespace sungka::arena {

RunSession::RunSession(const RunFolder& folder, Store& store, Launcher& launcher,
                       RunOptions options, RunObserver& observer, std::stop_token stop)
    : folder_(folder),
      store_(store),
      launcher_(launcher),
      options_(std::move(options)),
      stop_(std::move(stop)),
      site_(folder.path(), options_.site),
      observers_{&observer, &site_},
      loop_(
          store, [this] { return open_slots(); }, observers_) {
    write_plan_file(store.plan(), folder);
    if (store.plan().contest) folder.make_private();
}

RunOutcome RunSession::play() {
    return play_with([this] { loop_.run(stop_); });
}

RunOutcome RunSession::play_with(const std::function<void()>& work) {
    bool finished = false;
    std::exception_ptr failure;
    try {
        work();
        finished = true;
    } catch (const Stopped&) {
        // Not an error: the outcome shows that the run did not finish.
    } catch (...) {
        if (!began_) throw;
        failure = std::current_exception();
    }
    if (!finished) loop_.count_remaining_pairs();
    record_last_files();

    RunOutcome outcome{folder_.path(), view_of(loop_.results()), finished, failure};
    try {
        observers_.on_end(outcome);
    } catch (const std::exception&) {
        if (!outcome.failure) outcome.failure = std::current_exception();
    }
    outcome.has_site = site_.finish();
    return outcome;
}

bool RunSession::play_until(const std::function<bool()>& wants_pause) {
    const bool is_done = loop_.run(stop_, wants_pause);
    record_last_files();
    store_.sync();  // the pause may be long
    observers_.on_pause(store_.plan());
    return is_done;
}

void RunSession::change_field(const Plan& plan) {
    assert(format_of(plan).traits.has_open_field && !files_);
    store_.replace_plan(plan);
    loop_.on_field_change();
    site_.on_field_change();
    store_.sync();
    write_plan_file(plan, folder_);
}

std::unique_ptr<Slots> RunSession::open_slots() {
    const Plan& plan = store_.plan();
    Transcript* const transcript = open_transcript();
    files_.emplace(plan, launcher_,
                   TrackedRun{folder_.path(), store_.origin().started, options_.nats.has_value()},
                   stop_);
    files_->try_bots(transcript, options_check_of(plan));
    store_files(*files_, store_);

    auto slots = make_slots(plan, options_, folder_, files_->launcher(), transcript, stop_);
    RunStart start{plan, folder_.path()};
    if (options_.nats) {
        start.server = options_.nats->host_and_port();
    } else {
        start.concurrency = slots->concurrency();
    }
    began_ = true;
    observers_.on_start(start);
    return std::make_unique<TrackedSlots>(std::move(slots), *files_,
                                          [this] { store_files(*files_, store_); });
}

Transcript* RunSession::open_transcript() {
    if (options_.transcript)
        transcript_.emplace(folder_.file(RunFolder::transcript_name), readers_of(store_.plan()));
    if (auto sink = observers_.error_sink(store_.plan())) {
        if (!transcript_) transcript_.emplace();
        transcript_->copy_errors_to(std::move(sink));
    }
    return transcript_ ? &*transcript_ : nullptr;
}

/// A bot may write a new file as it quits.
void RunSession::record_last_files() {
    if (!began_ || !files_) return;
    try {
        store_files(*files_, store_);
        write_plan_file(store_.plan(), folder_);
    } catch (const std::runtime_error& error) {
        log::warn(std::string("the bots' last files are not recorded: ") + error.what());
    }
    files_.reset();
}

OptionsCheck options_check_of(const Plan& plan) {
    return [&plan](const Entrant& bot, const Options& listed) {
        format_of(plan).check_bot(plan, bot, listed);
    };
}

}  // namespace sungka::arena
