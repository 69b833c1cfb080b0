/// Brings the bots of a stored run up to date, for a resume.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// A format 1 run has only named files. Its bots get their homes, so that the rest are found from
/// now on. Returns whether any bot lacked them.
bool add_missing_homes(Plan& plan);

/// Makes the named bot what its files now hold, and keeps what it was for the pairs in `stored`.
void accept_changed(Plan& plan, const std::string& name, const PairSource& stored);

/// Once the accepted bots have been started: reports each change, and undoes those that were none.
void settle_accepted(Plan& plan, const Plan& before, const std::vector<std::string>& names);

}  // namespace sungka::arena
