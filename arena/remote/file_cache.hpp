/// A worker's copies of bots: contents kept by hash, and laid out for each run as on its arena.
#pragma once

#include "arena/remote/file_transfer.hpp"

namespace sungka::arena {

/// Lays the program's files out below `root`, each under its path on the arena's machine. Files
/// that are missing or damaged in `cache` are downloaded. Workers may share one cache.
void lay_out_files(const Program& program, const std::string& root, const std::string& cache,
                   FileReceiver& receiver);

/// The bot with every path to its files, in its command and its options, moved below `root`.
Entrant moved_below(const std::string& root, Entrant bot);

}  // namespace sungka::arena
