/// Brings the bots of a stored run up to date, for a resume.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// Gives one of our own bots its new path, if an upgrade has moved it.
void follow_built_in(Program& program);

/// A format 1 run has only named files. Its bots get their homes, so that the rest are found from
/// now on. Returns whether any bot lacked them.
bool add_missing_homes(Plan& plan);

/// Hashes the named bots' files again. The old hashes are kept for the pairs in `stored`.
void accept_changed(Plan& plan, const std::vector<std::string>& names, const PairSource& stored);

/// Call it after the accepted bots have started. Reports each change, and restores the bots that
/// turn out to be unchanged.
void confirm_accepted(Plan& plan, const Plan& before, const std::vector<std::string>& names);

}  // namespace sungka::arena
