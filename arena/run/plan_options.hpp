/// Reads a Plan from flags or a file, and writes one back as a file.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/options/settings.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

/// The flags of a plan, without those of its format and its sandbox.
std::vector<OptionSpec> plan_flags();

/// A file's settings, overridden by the flags.
Settings overridden(Settings file, const Settings& flags);

/// The bots are the tables named "bot". `plan` gives the format for when `settings` has none, and
/// `contest` for a contest.
Plan read_plan(const Settings& settings, Plan plan);

/// Writes plan.toml, with which the run can be repeated, and the run's book if it has one.
void write_plan_file(Plan plan, const RunFolder& folder);

}  // namespace sungka::arena
