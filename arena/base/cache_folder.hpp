/// The user's cache folder, for files that can be made or downloaded again.
#pragma once

#include <string>

namespace sungka::arena {

/// The path of `name` in Sungka's cache folder; empty if the user has no home.
std::string cache_folder(const std::string& name);

}  // namespace sungka::arena
