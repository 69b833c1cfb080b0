/// The host's changes to a stored final: an appeal replaces an entry, and a withdrawal disqualifies
/// one.
#pragma once

#include "arena/contest/intake.hpp"
#include "arena/run/run_observer.hpp"
#include "arena/run/run_options.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

struct AppealRequest {
    Submission submission;
    bool replays_forfeits = false;  ///< for unchanged files, whose games otherwise all stand
};

struct Appeal {
    std::string rejection;  ///< why the new submission failed; empty if it replaced the old one
    std::string log;        ///< if it failed, the path of its log
    std::string copy;       ///< otherwise, a new folder with the run as it was before
};

/// Throws InputError if this contest cannot take an appeal for the submission.
void require_replaceable(const Plan& plan, const std::string& submission);

/// Builds and checks the submission. If it passes, its games are played, and then it takes the
/// place of the old entry. If it fails, or this throws, the run stays as it was.
Appeal decide_appeal(const RunFolder& folder, Store& store, const Intake& intake,
                     const AppealRequest& request, RunOptions options, RunObserver& observer,
                     const std::stop_token& stop);

/// Withdraws an entry, or reinstates it. Returns a new folder with the run as it was before, or
/// nothing if there is no change. Throws InputError if there is no such entry.
std::optional<std::string> change_withdrawal(const RunFolder& folder, Store& store,
                                             const std::string& submission, bool withdrawn);

}  // namespace sungka::arena
