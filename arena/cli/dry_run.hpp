/// The answer to --dry-run.
#pragma once

#include "arena/cli/command.hpp"
#include "arena/model/plan.hpp"

namespace sungka::arena {

/// Starts no bot and writes no file. Returns the exit status.
int print_dry_run(const Plan& plan, const Settings& settings);

}  // namespace sungka::arena
