/// A contest's own copy of its house bots' files, so that an edit or an upgrade changes no game.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

/// Copies each file that has no copy yet, if it is still what the plan recorded. The sandbox then
/// shows the copy in the file's place.
void keep_house_bots(Plan& plan, const RunFolder& folder);

/// The absolute path of the folder that holds the copies.
std::string house_folder(const RunFolder& folder);

/// Lets the sandbox's user, who is not the host, read and run a file or all of a folder. Call it
/// only below a private folder.
void open_to_sandbox(const std::string& path);

}  // namespace sungka::arena
