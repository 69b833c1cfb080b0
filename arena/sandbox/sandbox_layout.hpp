/// Where a bot's files appear in its sandbox, and where it may write.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "arena/model/entrant.hpp"

namespace sungka::arena {

/// Bubblewrap takes at most 9,000 arguments, and each mount makes the next one slower.
inline constexpr std::size_t most_bot_mounts = 2000;

struct SandboxLayout {
    std::set<std::string> read_only;  ///< files and whole folders
    std::set<std::string> writable;   ///< private folders that hold only what is put in them
    std::set<std::string> copied;     ///< files that the bot gets a private copy of
    int copied_mb = 0;
};

/// The files are at `source_root` followed by their paths. Throws MachineError if there are too
/// many.
SandboxLayout layout_of(const Program& program, const std::string& source_root);

/// The paths of a folder's files and folders, sorted. Links count as what they lead to.
std::vector<std::string> entries_of(const std::string& folder);

}  // namespace sungka::arena
