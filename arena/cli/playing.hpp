/// What the commands that play share: a run from its folder to its printed results.
#pragma once

#include "arena/cli/command.hpp"
#include "arena/cli/venue.hpp"
#include "arena/stats/llr.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

int status_of(Verdict verdict);

/// The flags, with the command's words as exactly two bots.
Settings with_two_bots(const Arguments& arguments);

/// `kind` names the default folder. Each returns the exit status.
int start_run(const Plan& plan, const Settings& settings, std::string_view kind);
int start_run(const Plan& plan, const Settings& settings, const RunFolder& folder, Venue& venue);
int resume_run(const std::string& path, const Settings& flags);

}  // namespace sungka::arena
