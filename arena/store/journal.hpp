/// The journal of a run's file: which kind it has, syncing it, and noticing that it is missing.
///
/// A writer keeps a write-ahead log (WAL) beside the file, so the file alone lacks the newest
/// games. Each checkpoint leaves the key `needs_wal` in the file's table `run`, and the next
/// commit, which is only in the log, removes it. So the key shows only in a file that has lost its
/// log.
#pragma once

#include <string>

namespace SQLite {
class Database;
}

namespace sungka::arena {

/// Where several machines can open one file. WAL is unsafe there, as it needs shared memory.
bool is_on_network_file_system(const std::string& path);

// For the writer.
void begin_writing(SQLite::Database& database);
void sync_commits(SQLite::Database& database);
void end_writing(SQLite::Database& database) noexcept;

/// Keeps a reader from changing the file or its log.
void begin_reading(SQLite::Database& database);

/// Whether this is a copy that was made without its log, and so may lack games.
bool has_lost_wal(SQLite::Database& database);

}  // namespace sungka::arena
