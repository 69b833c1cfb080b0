#include "arena/store/connection.hpp"

#include <fcntl.h>

#include <filesystem>

#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr int busy_timeout_ms = 30'000;

bool may_write(const std::string& path) {
    const std::string folder = fs::absolute(path).parent_path();
    return ::access(path.c_str(), W_OK) == 0 && ::access(folder.c_str(), W_OK) == 0;
}

/// Whether the file is in WAL mode, and SQLite would have to make a file beside it to read it.
bool lacks_wal_files(const std::string& path) {
    constexpr off_t read_version_offset = 19;  // "The Database Header" in SQLite's file format
    char version = 0;
    return ::pread(open_file(path, O_RDONLY).get(), &version, 1, read_version_offset) == 1 &&
           version == 2 && !(path_exists(path + "-wal") && path_exists(path + "-shm"));
}

}  // namespace

Store::Connection::Connection(std::string path, int flags) : path_(std::move(path)) {
    translate([&] { database_.emplace(path_, flags, busy_timeout_ms); });
}

Store::Connection::Connection(std::string path, Access access) : path_(std::move(path)) {
    translate([&] {
        // Even a reader may have to roll back what a killed writer left.
        if (access != Access::read || may_write(path_)) {
            database_.emplace(path_, SQLite::OPEN_READWRITE, busy_timeout_ms);
            return;
        }
        while (!open_read_only() && !open_private_copy()) continue;
    });
}

bool Store::Connection::open_read_only() {
    if (lacks_wal_files(path_)) return false;
    database_.emplace(path_, SQLite::OPEN_READONLY, busy_timeout_ms);
    const int result = database_->tryExec("PRAGMA user_version") & 0xff;
    if (result != SQLITE_READONLY && result != SQLITE_CANTOPEN) return true;
    database_.reset();
    return false;
}

bool Store::Connection::open_private_copy() {
    const std::string copy = path_in(copy_folder_.emplace().path());
    const auto changed_at = fs::last_write_time(path_);
    for (const char* ending : {"", "-wal", "-journal"}) {
        std::error_code error;
        if (fs::copy_file(path_ + ending, copy + ending, error)) {
            fs::permissions(copy + ending, fs::perms::owner_read | fs::perms::owner_write);
        } else if (error != std::errc::no_such_file_or_directory) {
            throw_system_error("cannot copy " + path_ + ending + " to read it", error.value());
        }
    }
    if (fs::last_write_time(path_) != changed_at) return false;
    database_.emplace(copy, SQLite::OPEN_READWRITE, busy_timeout_ms);
    return true;
}

}  // namespace sungka::arena
