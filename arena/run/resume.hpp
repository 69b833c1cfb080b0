/// Continues a stored run, perhaps with more pairs or other bots.
#pragma once

#include "arena/run/run.hpp"

namespace sungka::arena {

struct RunChanges {
    std::optional<std::int64_t> pairs;  ///< the new total
    /// Bots that keep playing although their files have changed.
    std::vector<std::string> accept_changed;

    // Only a format with an open field takes these.
    std::vector<std::string> retire;
    std::vector<Entrant> add;  ///< one with no limits gets those that all the others have
};

inline constexpr OptionSpec change_flags[] = {
    {"pairs", "N", "the new total, in place of the run's own --pairs"},
    {"accept-changed", "NAME", "continue with a bot whose files have changed; may be repeated",
     true},
    {"add", "", "place the bots that follow DIR in a ladder"},
    {"retire", "NAME", "stop pairing a bot of a ladder; may be repeated", true},
};

/// The bots to add are the tables named "bot".
RunChanges read_run_changes(const Settings& settings);

/// Behaves like `play_run`. The changes are stored only once the changed bots have started. It
/// throws Stopped if it is stopped before that. For a contest, call `resume_any_run`.
RunOutcome resume_run(const std::string& path, const RunChanges& changes, const RunOptions& options,
                      RunObserver& observer, const std::stop_token& stop);

}  // namespace sungka::arena
