/// The few files that make the sandbox an ordinary machine for libraries: one with a user who has a
/// name, a host name that resolves, and as many CPUs as the program may use.
#pragma once

#include <string>
#include <vector>

namespace sungka::arena {

inline constexpr const char* sandbox_user = "bot";

/// A command that puts the files' contents on descriptors, and then runs the words that follow it.
/// The CPUs are those of the calling thread.
std::vector<std::string> system_files_command();

/// Bubblewrap's arguments that make the user, the host name, and the files from those descriptors.
std::vector<std::string> system_files_arguments();

}  // namespace sungka::arena
