/// Finds a contest's own files after its folder has moved.
#pragma once

#include "arena/model/entrant.hpp"

namespace sungka::arena {

/// The path of the same name in `folder`, if there is such a file; otherwise `path`.
std::string found_in(const std::string& folder, const std::string& path);

/// Points an entry's program to its copy in `built_folder`, if there is one. The path is absolute.
void follow_built(Program& program, const std::string& built_folder);

}  // namespace sungka::arena
