/// What the commands that play share: a run from its folder to its printed results.
#pragma once

#include <functional>

#include "arena/cli/command.hpp"
#include "arena/cli/venue.hpp"
#include "arena/stats/llr.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

class Store;

int status_of(Verdict verdict);

/// The flags, with the command's words as exactly two bots.
Settings with_two_bots(const Arguments& arguments);

/// `kind` names the default folder. Each returns the exit status.
int start_run(const Plan& plan, const Settings& settings, std::string_view kind);
int start_run(const Plan& plan, const Settings& settings, const RunFolder& folder, Venue& venue);
int resume_run(const std::string& path, const Settings& flags);

/// Plays a run that is open to its end, and prints its results.
int play_on(const RunFolder& folder, Store& store, const Settings& settings, Venue& venue);

/// Prints nothing, and ends early if `wants_pause` says so between two batches. Throws Stopped.
void play_until(const RunFolder& folder, Store& store, const Settings& settings, Venue& venue,
                const std::function<bool()>& wants_pause);

void report_stopped_run(const RunFolder& folder, const Store& store, const Settings& settings,
                        Venue& venue);

}  // namespace sungka::arena
