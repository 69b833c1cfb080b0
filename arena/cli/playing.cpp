#include "arena/cli/playing.hpp"

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/cli/dry_run.hpp"
#include "arena/config/bot_config.hpp"
#include "arena/config/changed_bots.hpp"
#include "arena/config/format_config.hpp"
#include "arena/config/nats_config.hpp"
#include "arena/config/plan_config.hpp"
#include "arena/config/plan_file.hpp"
#include "arena/contest/private_files.hpp"
#include "arena/remote/remote_slots.hpp"
#include "arena/report/contest_report.hpp"
#include "arena/report/run_report.hpp"
#include "arena/run/live_site.hpp"
#include "arena/run/placement.hpp"
#include "arena/run/progress.hpp"
#include "arena/run/tracked_slots.hpp"
#include "arena/schedule/pausing_schedule.hpp"

namespace sungka::arena {
namespace {

constexpr std::string_view queue_id_name = "nats-queue";

int status_of_run(const Results& results) {
    if (!results.sprt()) return exit_status::done;
    switch (results.sprt()->stop) {
        case SprtState::Stop::new_faulty: return exit_status::answer_is_no;
        case SprtState::Stop::old_faulty: return exit_status::bad_input;
        default: return status_of(results.sprt()->verdict);
    }
}

/// A ranking that is unfinished, or a standing ladder's, is nothing to grade by.
void write_papers(const Results& results, const RunFolder& folder, const Store& store,
                  bool finished) {
    const PrivateFiles files(folder.path());
    files.write_forfeits(store.plan(), store.pairs());
    if (!finished || store.plan().contest->standing) return;
    const std::string grades = folder.file(RunFolder::grades_name);
    write_file(grades, grades_csv(results));
    log::info(fmt::format("The grades are in {}, and each contestant's own files in {}", grades,
                          files.root()));
}

std::string command_to_go_on(const Plan& plan, const RunFolder& folder) {
    if (plan.contest && plan.contest->standing) return "sungka contest with --watch, as before";
    return "sungka resume " + shell_word(folder.path());
}

/// Plays one run, from a command's start to its end.
class Sitting {
public:
    Sitting(const Settings& settings, Venue& venue)
        : options_(read_run_options(settings)),
          nats_(read_nats_settings(settings)),
          json_(settings.flag("json")),
          site_(settings.flag("site")),
          launcher_(venue.launcher()),
          signals_(venue.signals()) {}

    /// With `wants_pause` it prints no results, as the run is to go on.
    int play(const RunFolder& folder, Store& store, const std::function<bool()>& wants_pause = {}) {
        const Plan& plan = store.plan();
        write_plan_file(plan, folder);
        auto schedule = make_schedule(store);
        if (wants_pause) {
            schedule = std::make_unique<PausingSchedule>(std::move(schedule),
                                                         store.last_pair_number(), wants_pause);
        }
        Progress progress(plan);
        LiveSite site(folder.path(), site_ || plan.contest);
        RunLoop loop(store, *schedule, [&] { return open_tracked_slots(folder, store); },
                     {&progress, &site});
        const auto report = [&](bool finished) {
            if (log::on_terminal()) log::status("");
            if (began_) record_last_files(folder, store);
            if (!wants_pause) print_results(loop.results(), folder, finished);
            if (plan.contest) write_papers(loop.results(), folder, store, finished);
            site.finish();
        };
        try {
            loop.run(signals_.token());
        } catch (const Stopped&) {
            report(false);
            return signals_.exit_status();
        } catch (...) {
            if (began_) report(false);
            throw;
        }
        report(true);
        return status_of_run(loop.results());
    }

    /// Whether every bot passed its trial, so that games may have been played.
    bool began() const { return began_; }

    void print_results(const Results& results, const RunFolder& folder, bool finished) const {
        if (json_) {
            print(run_json(results).add("dir", folder.path()).add("finished", finished).line());
        } else if (results.tally().games() > 0 || results.contest()) {
            print('\n' + run_text(results));
        }
        flush_output();
        for (const std::string& warning : run_warnings(results)) log::warn(warning);
        const std::string games = count_of(results.tally().games(), "game");
        log::info(finished ? fmt::format("{} are in {}", games, shell_word(folder.path()))
                           : fmt::format("Stopped after {}. To go on: {}", games,
                                         command_to_go_on(results.plan(), folder)));
    }

private:
    std::unique_ptr<Slots> open_tracked_slots(const RunFolder& folder, Store& store) {
        const Plan& plan = store.plan();
        if (options_.transcript) transcript_.emplace(folder.file(RunFolder::transcript_name));
        if (plan.contest) file_error_output(*plan.contest, folder);
        Transcript* const transcript = transcript_ ? &*transcript_ : nullptr;
        files_.emplace(plan, launcher_,
                       TrackedRun{folder.path(), store.origin().started, nats_.has_value()},
                       signals_.token());
        files_->try_bots(transcript);
        store_files(*files_, store);
        auto slots =
            nats_ ? open_remote_slots(folder, plan) : open_local_slots(folder, plan, transcript);
        show_file_counts(folder, plan);
        return std::make_unique<TrackedSlots>(std::move(slots), *files_, store);
    }

    /// A bot may first write a file as it quits.
    void record_last_files(const RunFolder& folder, Store& store) {
        try {
            store_files(*files_, store);
            write_plan_file(store.plan(), folder);
        } catch (const std::runtime_error& error) {
            log::warn(std::string("the bots' last files are not recorded: ") + error.what());
        }
        show_file_counts(folder, store.plan());
    }

    void show_file_counts(const RunFolder& folder, const Plan& plan) {
        const std::string counts = file_counts(plan);
        if (std::exchange(shown_file_counts_, counts) == counts) return;
        log::info(fmt::format("Bots' files: {}. To list them: sungka files {}", counts,
                              shell_word(folder.path())));
    }

    std::unique_ptr<Slots> open_local_slots(const RunFolder& folder, const Plan& plan,
                                            Transcript* transcript) {
        began_ = true;
        const SlotCpus cpus = place_slots(plan, options_);
        log::info(plan_text(plan));
        log::info(fmt::format("Playing {} at a time in {}", count_of(std::ssize(cpus), "game"),
                              folder.path()));
        return std::make_unique<LocalSlots>(cpus, files_->launcher(), transcript);
    }

    std::unique_ptr<Slots> open_remote_slots(const RunFolder& folder, const Plan& plan) {
        auto slots = std::make_unique<RemoteSlots>(
            *nats_, Announcement{.cores = cores_per_game(plan), .sandbox = plan.sandbox},
            plan.rules, folder.file(queue_id_name), files_->launcher(), signals_.token());
        began_ = true;
        if (options_.concurrency || options_.affinity || options_.transcript) {
            log::warn("--concurrency, --affinity and --transcript do not reach the workers");
        }
        log::info(plan_text(plan));
        log::info(fmt::format("Playing on the workers of {}, in {}", nats_->host_and_port(),
                              folder.path()));
        return slots;
    }

    void file_error_output(const ContestRoll& roll, const RunFolder& folder) {
        if (!transcript_) transcript_.emplace();
        private_files_.emplace(folder.path());
        // The slots' threads get a copy of the roll, since the stored plan changes during play.
        transcript_->copy_errors_to(
            [this, roll](const Transcript::Speaker& from, std::string_view text) {
                if (const ContestEntry* entry = roll.find(from.bot)) {
                    private_files_->add_error_output(entry->submission, from.occasion, text);
                }
            });
    }

    RunOptions options_;
    std::optional<NatsSettings> nats_;
    bool json_;
    bool site_;
    Launcher& launcher_;
    const StopSignals& signals_;
    std::optional<PrivateFiles> private_files_;
    std::optional<Transcript> transcript_;
    std::optional<FileTracker> files_;
    std::string shown_file_counts_;
    bool began_ = false;
};

void extend(Plan& plan, const Store& store, std::int64_t pairs) {
    require_extendable(plan.format);
    const std::int64_t least = plan.pairs > 0 ? plan.pairs : store.last_pair_number();
    if (pairs < least) {
        throw InputError(
            fmt::format("--pairs is the new total, so it cannot be less than {}", least));
    }
    plan.pairs = pairs;
}

}  // namespace

int status_of(Verdict verdict) {
    if (verdict == Verdict::undecided) return exit_status::no_verdict;
    return verdict == Verdict::h1 ? exit_status::done : exit_status::answer_is_no;
}

Settings with_two_bots(const Arguments& arguments) {
    Settings settings = arguments.flags;
    settings.tables = bots_from_words(arguments.words);
    if (settings.tables.size() != 2) {
        throw InputError(fmt::format(
            "sungka {} takes 2 bots, and got {}. Quote a command line, as in \"python3 bot.py\"",
            arguments.command, settings.tables.size()));
    }
    return settings;
}

int start_run(const Plan& plan, const Settings& settings, std::string_view kind) {
    if (settings.flag("dry-run")) return print_dry_run(plan, settings);
    // Refused before there is a folder.
    read_run_options(settings);
    read_nats_settings(settings);
    const RunFolder folder = RunFolder::for_new_run(settings.path("out").value_or(""), kind);
    std::optional<Venue> venue;
    try {
        venue.emplace(plan, folder.path());
    } catch (...) {
        folder.discard();
        throw;
    }
    return start_run(plan, settings, folder, *venue);
}

int start_run(const Plan& plan, const Settings& settings, const RunFolder& folder, Venue& venue) {
    Sitting sitting(settings, venue);
    try {
        // Stored before the bots are tried, so that a run killed in its first moments resumes.
        Store::create(folder.path(), plan);
        Store store(folder.path(), Store::Access::write);
        return sitting.play(folder, store);
    } catch (...) {
        if (!sitting.began()) folder.discard();
        throw;
    }
}

int resume_run(const std::string& path, const Settings& flags) {
    const auto pairs = flags.number("pairs", 1, most_pairs);
    const RunFolder folder = RunFolder::of_existing_run(path);
    Store store(folder.path(), Store::Access::write);
    Plan plan = store.plan();
    const Setting* accepting = flags.find("accept-changed");
    const auto accepted = accepting != nullptr ? accepting->values : std::vector<std::string>{};
    const bool changes_field = flags.has("retire") || !flags.tables.empty();
    const bool gains_homes = add_missing_homes(plan);
    if (pairs) extend(plan, store, *pairs);
    const Plan before = plan;
    for (const std::string& name : accepted) {
        at_place(accepting->label(), [&] { accept_changed(plan, name, store.pairs()); });
    }
    if (changes_field) change_field(flags, plan);
    Venue venue(plan, folder.path());
    Sitting sitting(flags, venue);
    if (changes_field || !accepted.empty()) {
        try {
            // A bot that cannot start must not enter the run.
            try_new_bots(plan, venue.launcher(),
                         {folder.path(), store.origin().started,
                          read_nats_settings(flags).has_value(), accepted},
                         venue.signals().token());
        } catch (const Stopped&) {
            return venue.signals().exit_status();
        }
    }
    settle_accepted(plan, before, accepted);
    if (pairs || changes_field || gains_homes || !accepted.empty()) store.replace_plan(plan);
    return sitting.play(folder, store);
}

int play_on(const RunFolder& folder, Store& store, const Settings& settings, Venue& venue) {
    return Sitting(settings, venue).play(folder, store);
}

void play_until(const RunFolder& folder, Store& store, const Settings& settings, Venue& venue,
                const std::function<bool()>& wants_pause) {
    Sitting(settings, venue).play(folder, store, wants_pause);
    store.sync();  // the pause may be long
    if (venue.signals().token().stop_requested()) throw Stopped();
}

void report_stopped_run(const RunFolder& folder, const Store& store, const Settings& settings,
                        Venue& venue) {
    Sitting(settings, venue)
        .print_results(Results::of_stored(store.plan(), store.pairs()), folder, false);
}

}  // namespace sungka::arena
