/// Adds a FileWatch to any enclosure, by seccomp's user notifications. That needs no root, works in
/// every language, and leaves all other system calls at full speed.
#pragma once

#include <memory>

#include "arena/process/enclosure.hpp"
#include "arena/process/file_watch.hpp"

namespace sungka::arena {

/// False before Linux 5.5, and under a container that uses seccomp's notifications itself.
bool can_watch_files();

/// Returns `enclosure` itself if `watch` is null, or if files cannot be watched here.
std::unique_ptr<Enclosure> with_file_watch(std::unique_ptr<Enclosure> enclosure,
                                           std::shared_ptr<FileWatch> watch);

}  // namespace sungka::arena
