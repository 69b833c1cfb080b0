/// A contest's flags and file.
#pragma once

#include "arena/contest/contest.hpp"
#include "arena/options/settings.hpp"

namespace sungka::arena {

/// The flags that only a contest has. A contest's file also takes those of any run.
std::vector<OptionSpec> contest_flags();

/// The flags that shape a contest's plan, which therefore cannot change once it is stored.
std::vector<OptionSpec> contest_plan_flags();

/// The file, overridden by the flags. With the flag `watch`, the result describes a standing
/// ladder.
/// `file_keys` are those that the file may have, beside the tables of a contest and of its server.
Settings read_contest_settings(const std::string& path, std::span<const OptionSpec> file_keys,
                               const Settings& flags);

/// Returns an absolute path with no symbolic link in it.
std::string read_submissions_folder(const Settings& settings);

/// Whether they give the entries a time or another limit, and do not leave that to the default.
bool states_limits(const Settings& settings);

/// The plan's entrants are the house bots. `submissions` is their folder's absolute path.
Plan read_contest_plan(const Settings& given, const std::string& submissions);

ContestOptions read_contest_options(const Settings& settings);

/// Throws InputError if a final has no submissions, or too many.
std::vector<Submission> read_submissions(const Plan& plan);

}  // namespace sungka::arena
