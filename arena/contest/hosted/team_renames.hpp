/// Finds the teams that a new roster only calls by another name, so that work stays with its
/// authors.
#pragma once

#include "arena/contest/hosted/roster_file.hpp"
#include "arena/contest/hosted/teams.hpp"

namespace sungka::arena {

/// The teams that are to change, as they are to be. A team whose members all go to one name takes
/// that name, unless a team with its own uploads and members stays there. The team that had the
/// name gives it up, and keeps its uploads.
std::vector<Team> renamed_teams(const std::vector<TeamPointer>& teams,
                                const std::vector<RosterRow>& roster);

}  // namespace sungka::arena
