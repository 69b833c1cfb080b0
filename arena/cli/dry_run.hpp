/// Prints a run's size and expected time for --dry-run.
#pragma once

#include "arena/cli/command.hpp"
#include "arena/model/plan.hpp"

namespace sungka::arena {

inline constexpr OptionSpec dry_run_flag{
    "dry-run", "", "only print the number of games and the longest that they should take"};

/// Starts no bot and writes no file. Returns the exit status.
int print_dry_run(const Plan& plan, const Settings& settings);

}  // namespace sungka::arena
