/// A contest's file and flags, to a Plan that its submissions then join.
#pragma once

#include "arena/config/settings.hpp"
#include "arena/contest/submission.hpp"
#include "arena/model/plan.hpp"

namespace sungka::arena {

/// Those of a contest's file.
std::vector<Key> contest_keys();

/// The file, with the flags laid over it. With the flag `watch` they describe a standing ladder.
Settings read_contest_settings(const std::string& path, const Settings& flags);

/// Absolute, with no link in it.
std::string read_submissions_folder(const Settings& settings);

/// Its entrants are the house bots.
Plan read_contest_plan(const Settings& settings);

/// Throws InputError if there are none, or too many for the plan.
std::vector<Submission> read_submissions(const Plan& plan);

/// Sets what depends on the size of the field, once that has been enrolled.
void fit_format_to_field(const Settings& settings, Plan& plan);

}  // namespace sungka::arena
