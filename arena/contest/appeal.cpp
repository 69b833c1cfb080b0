#include "arena/contest/appeal.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/analysis/team_reviews.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "arena/contest/appeal_draft.hpp"
#include "arena/contest/contest_files.hpp"
#include "arena/contest/enrollment.hpp"
#include "arena/formats/table.hpp"
#include "arena/run/run_session.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

std::string keep_a_copy(const RunFolder& folder, const Store& store) {
    std::string copy;
    for (int number = 1; copy.empty() || path_exists(copy); ++number) {
        copy = folder.file(fmt::format("{}{}", RunFolder::before_appeal_prefix, number));
    }
    store.copy_to(make_private_folder(copy));
    if (const std::string grades = folder.file(RunFolder::grades_name); path_exists(grades)) {
        fs::copy_file(grades, fs::path(copy) / RunFolder::grades_name);
    }
    return copy;
}

/// A bot that minds its clock never plays the same twice, so to replay unchanged files would be a
/// second roll of the dice.
Replay choose_replay(const Plan& plan, const ContestEntry& admitted, bool replays_forfeits) {
    const auto& entries = plan.contest->entries;
    const auto old = std::ranges::find(entries, admitted.id, &ContestEntry::submission);
    if (old == entries.end() || !old->rejection.empty()) return Replay::all;
    if (old->hash != admitted.hash) {
        if (std::ranges::count(old->replaced, admitted.hash) > 0)
            log::warn("these are files that an earlier appeal replaced, and they now come back");
        return Replay::all;
    }
    if (replays_forfeits) return Replay::forfeits;
    log::info(
        "The files are unchanged, so their games stand. If the machine caused their forfeits, add "
        "--replay-forfeits");
    return Replay::none;
}

/// Throws unless all its games are played.
void play_draft(const std::string& path, Launcher& launcher, RunOptions options,
                RunObserver& observer, const std::stop_token& stop) {
    const RunFolder folder = RunFolder::of_existing_run(path);
    Store store(path, Store::Access::write);
    ContestFiles files(path);
    ObserverList observers{&observer, &files};
    options.site = false;
    const RunOutcome outcome =
        RunSession(folder, store, launcher, std::move(options), observers, stop).play();
    if (outcome.failure) std::rethrow_exception(outcome.failure);
    if (!outcome.finished) throw Stopped();
}

}  // namespace

void require_replaceable(const Plan& plan, const std::string& submission) {
    if (plan.contest->standing) {
        throw InputError("--replace is not for a standing ladder, which takes new versions itself");
    }
    const ContestEntry* entry = current_entry(plan, submission);
    const bool has_played = entry != nullptr && entry->rejection.empty();
    if (!has_played && format_of(plan).traits.has_rounds) {
        throw InputError(
            fmt::format("{} did not play, and a {} cannot be paired again around it. Run the "
                        "contest afresh",
                        quote(submission), plan.format));
    }
}

Appeal decide_appeal(const RunFolder& folder, Store& store, const Intake& intake,
                     const AppealRequest& request, RunOptions options, RunObserver& observer,
                     const std::stop_token& stop) {
    const Submission& submission = request.submission;
    // Checked here, so that the advice about a changed house bot names the contest and not the
    // draft.
    FileLedger(intake.launcher(), store.plan(), {folder.path(), store.origin().started})
        .check_all();
    log::info("Building and checking " + submission.path);
    const Admission admission = intake.admitter().admit(submission);
    PrivateFiles& files = intake.files();
    if (!admission.entrant) {
        return {.rejection = admission.entry.rejection,
                .log = files.write(submission.id, "appeal.log", admission.log)};
    }
    const Replay replay = choose_replay(store.plan(), admission.entry, request.replays_forfeits);
    const fs::path draft = make_appeal_draft(folder, store, admission, replay);
    play_draft(draft, intake.launcher(), std::move(options), observer, stop);

    Appeal appeal{.copy = keep_a_copy(folder, store)};
    if (replay != Replay::none) remove_team_reviews(folder.path());
    store.take_contents_of(draft);
    fs::rename(draft / RunFolder::grades_name, folder.file(RunFolder::grades_name));
    if (const fs::path transcript = draft / RunFolder::transcript_name; path_exists(transcript)) {
        fs::rename(transcript, fs::path(appeal.copy) / "appeal-transcript.log");
    }
    files.write_build_log(submission.id, admission.log);
    if (replay == Replay::all) files.forget_error_output(submission.id);
    files.take_error_output(store.plan(), PrivateFiles(draft));
    fs::remove_all(draft);
    return appeal;
}

std::optional<std::string> change_withdrawal(const RunFolder& folder, Store& store,
                                             const std::string& submission, bool withdrawn) {
    Plan plan = store.plan();
    if (plan.contest->standing)
        throw InputError(
            "a standing ladder follows its folder. Take the submission out, or put it back");
    if (!set_withdrawn(plan, submission, withdrawn)) return std::nullopt;
    std::string copy = keep_a_copy(folder, store);
    store.replace_plan(plan);
    fs::remove(folder.file(RunFolder::grades_name));  // its places are out of date
    return copy;
}

}  // namespace sungka::arena
