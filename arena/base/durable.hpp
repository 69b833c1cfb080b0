/// Writing that is to survive a power cut.
#pragma once

#include <string>
#include <string_view>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

/// Throws MachineError unless all of `bytes` is written. `path` is for that error.
void write_all(const Descriptor& file, std::string_view bytes, const std::string& path);

/// Puts a file, or a folder's list of names, on the disk. Not for a file that this process has
/// locked, since closing it drops the lock.
void sync_path(const std::string& path);

/// The same for a folder with all that is in it, and its own name.
void sync_tree(const std::string& folder);

}  // namespace sungka::arena
