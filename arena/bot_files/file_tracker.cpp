#include "arena/bot_files/file_tracker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "arena/model/program_files.hpp"
#include "arena/sandbox/sandbox_launcher.hpp"

namespace sungka::arena {
namespace {

constexpr int most_counts_shown = 12;

const SandboxView* view_of(const Launcher& host) {
    const auto* sandbox = dynamic_cast<const SandboxLauncher*>(&host);
    return sandbox != nullptr && sandbox->confines() ? &sandbox->view() : nullptr;
}

/// The first entrant that reads the same files as `bot`, which may be `bot` itself.
int first_alike(const std::vector<Entrant>& entrants, const Entrant& bot) {
    const auto alike = std::ranges::find_if(entrants, [&](const Entrant& other) {
        return other.program == bot.program && other.options == bot.options;
    });
    return static_cast<int>(alike - entrants.begin());
}

}  // namespace

FileTracker::FileTracker(const Plan& plan, Launcher& host, TrackedRun run,
                         const std::stop_token& stop)
    : plan_(plan),
      run_(std::move(run)),
      stop_(stop),
      ledger_(host, plan, run_),
      trial_(host, view_of(host), plan, run_.folder, stop),
      missed_(ledger_, trial_, run_.on_workers) {}

std::optional<std::string> FileTracker::search_files(Transcript* transcript) {
    for (int number = 0; is_confined() && number < std::ssize(plan_.entrants); ++number) {
        const Entrant& bot = plan_.entrants[number];
        if (!ledger_.is_watched(number) || bot.program.searched == FileSearch::trial) continue;
        FileList list = ledger_.list_of(first_alike(plan_.entrants, bot));
        if (list.program().searched != FileSearch::trial) {
            log::info(
                fmt::format("Bot {} plays a short trial, to find the files that it needs {}. "
                            "What it writes there is discarded",
                            quote(bot.name), run_.on_workers ? "on workers" : "in the sandbox"));
            FileSearcher searcher(trial_, ledger_.file_check(), bot, list);
            if (const auto fault =
                    searcher.search(sample_script(plan_.rules), trial_listener(bot, transcript))) {
                return describe_fault(bot.name, *fault);
            }
            list.set_searched(FileSearch::trial);
        }
        ledger_.replace_list(number, std::move(list));
    }
    return std::nullopt;
}

void FileTracker::try_bots(Transcript* transcript, const OptionsCheck& check) {
    ledger_.check_all();
    if (const auto failure = search_files(transcript)) throw InputError(*failure);
    ledger_.copy_to(plan_);
    for (int number = 0; is_confined() && number < std::ssize(plan_.entrants); ++number) {
        plan_.entrants[number].program = missed_.program_of(number);
    }
    // A bot that will play on workers must not change files on this machine.
    const bool discards_writes = run_.on_workers && !ledger_.confines();
    for (bool tried = false; !tried;) {
        try {
            try_each_bot(plan_, discards_writes ? trial_ : launcher(), stop_, transcript, check);
            tried = true;
        } catch (const InputError&) {
            if (!ledger_.release_setuid_bots()) throw;
        }
    }
    ledger_.end_handshakes();
}

void FileTracker::assign_files(PairJob& pair_job) {
    // Unconfined bots need no list, and a slot would restart one whose program had changed.
    for (const int side : {0, 1}) {
        const int number = pair_job.entrants[side];
        if (number >= std::ssize(plan_.entrants)) continue;  // an entry of a hosted contest
        pair_job.bots[side].program =
            is_confined() ? missed_.program_of(number) : plan_.entrants[number].program;
    }
}

void try_new_bots(Plan& plan, Launcher& host, const TrackedRun& run, const std::stop_token& stop,
                  const OptionsCheck& check) {
    FileTracker tracker(plan, host, run, stop);
    tracker.try_bots(nullptr, check);
    tracker.ledger().copy_to(plan);
}

std::string file_counts(const Plan& plan) {
    std::string text;
    int bots = 0;
    for (const Entrant& bot : plan.entrants) {
        if (plan.entry_of(bot) != nullptr) continue;
        if (++bots > most_counts_shown) continue;
        text += fmt::format("{}{} has {}", bots == 1 ? "" : ", ", bot.name,
                            count_of(count_files(bot.program), "file"));
    }
    if (bots > most_counts_shown)
        text += fmt::format(", and there are {} more bots", bots - most_counts_shown);
    return text;
}

}  // namespace sungka::arena
