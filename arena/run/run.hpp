/// A run as a library call. It prints nothing and handles no signal, and several can play at once
/// on different threads. The program must ignore SIGPIPE.
#pragma once

#include <stop_token>

#include "arena/process/channel.hpp"
#include "arena/run/run_observer.hpp"
#include "arena/run/run_options.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

/// Plays a new run until it ends or is asked to stop.
///
/// If it fails before any game can begin, it throws InputError or MachineError and leaves no run
/// behind. A later failure is in the outcome.
RunOutcome play_run(Plan plan, const RunOptions& options, RunObserver& observer,
                    const std::stop_token& stop);

/// The same, for a caller that has made the folder and the launcher already.
RunOutcome play_run_in(const RunFolder& folder, Launcher& launcher, Plan plan,
                       const RunOptions& options, RunObserver& observer,
                       const std::stop_token& stop);

}  // namespace sungka::arena
