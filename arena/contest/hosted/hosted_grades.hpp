/// The grading sheet of a hosted contest.
#pragma once

#include "arena/contest/hosted/hosting.hpp"

namespace sungka::arena {

/// A row for each person, and for each team from the folder that has nobody. `final` is a finished
/// one. Without it the sheet has only the milestones.
std::string hosted_grades_csv(const Hosting& hosting, const std::optional<Final>& final);

/// The teams for which the final would now have another version or none, and those that
/// someone has moved to.
std::vector<std::string> teams_changed_since(const Hosting& hosting, const Final& final);

}  // namespace sungka::arena
