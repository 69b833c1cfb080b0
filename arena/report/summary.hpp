/// What a run has shown so far, in sentences.
#pragma once

#include "arena/report/run_view.hpp"

namespace sungka::arena {

/// "2 of 12 games", or "2 games" if the run has no set length.
std::string games_text(const RunView& view);

/// For a run that is not finished: "Stopped after 2 of 12 games."
std::string stopped_text(const RunView& view);

enum class Names { own, in_public };

/// How the run ended: its verdict, or who is first and whether luck may explain that. Empty if
/// there is nothing to claim, as in a run that is not finished.
std::string outcome_text(const RunView& view, Names names);

/// The bots for a podium, best first. There are none until the run is finished, and none if all are
/// level. Bots that share a place are left off unless there is room for them all.
std::vector<int> medallists(const RunView& view);

/// The command that plays on in `folder`. Empty if the run has come to its end.
std::string command_to_go_on(const RunView& view, const std::string& folder);

}  // namespace sungka::arena
