/// Where a user keeps what can be made or fetched again.
#pragma once

#include <string>

namespace sungka::arena {

/// `name` in our part of the user's cache; empty if the user has no home.
std::string cache_folder(const std::string& name);

}  // namespace sungka::arena
