/// What to tell a user whose machine lacks one of the sandbox's protections.
#pragma once

#include <string>

namespace sungka::arena {

std::string advice_on_cgroups();

/// `failure` is why bubblewrap did not start. `root_obstacle` is `RootDrop::obstacle()`.
std::string advice_on_namespaces(const std::string& failure, const std::string& root_obstacle);

std::string advice_on_root(const std::string& root_obstacle);

}  // namespace sungka::arena
