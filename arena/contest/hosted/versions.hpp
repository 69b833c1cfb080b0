/// Turns a checked upload into a version of its team, and lets versions play as the quota allows.
#pragma once

#include "arena/contest/hosted/hosting.hpp"

namespace sungka::arena {

/// The admission's program is moved to the run's `built` folder, unless the team has it already.
void record_verdict(Hosting& hosting, int team, std::int64_t upload_id, Admission admission);

/// Lets each of the team's versions play that the quota has room for.
void release_versions(Hosting& hosting, int team);

}  // namespace sungka::arena
