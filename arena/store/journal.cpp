#include "arena/store/journal.hpp"

#include <sqlite3.h>
#include <sys/vfs.h>

#include <algorithm>
#include <filesystem>

#include <SQLiteCpp/SQLiteCpp.h>

namespace sungka::arena {
namespace {

/// The values of `f_type` in statfs(2).
constexpr std::uint32_t network_file_systems[] = {
    0x00006969,  // NFS
    0x0000517b,  // SMB
    0xfe534d42,  // SMB 2 and 3
    0xff534d42,  // CIFS
    0x0bd00bd0,  // Lustre
    0x47504653,  // GPFS
    0x19830326,  // BeeGFS
    0xaad7aaea,  // PanFS
    0x20030528,  // OrangeFS
    0x00c36400,  // Ceph
    0x5346414f,  // OpenAFS
    0x6b414653,  // the kernel's AFS
    0x01161970,  // GFS2
    0x7461636f,  // OCFS2
    0x01021997,  // 9P, as for Windows drives under WSL
    0x786f4256,  // VirtualBox's shared folders
    0x65735546,  // FUSE, as for sshfs, GlusterFS and virtiofs
};

constexpr int first_checkpoint_timeout_ms = 3000;

constexpr const char* set_mark = "INSERT OR REPLACE INTO run VALUES ('needs_wal', '1')";
constexpr const char* clear_mark = "DELETE FROM run WHERE key = 'needs_wal'";

bool has_mark(SQLite::Database& database) {
    return database.execAndGet("SELECT count(*) FROM run WHERE key = 'needs_wal'").getInt() > 0;
}

bool uses_wal(SQLite::Database& database) {
    return database.execAndGet("PRAGMA journal_mode").getString() == "wal";
}

/// Returns an SQLite result code.
int sync_wal(SQLite::Database& database) {
    sqlite3_file* wal = nullptr;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_JOURNAL_POINTER,
                         static_cast<void*>(&wal));
    if (wal == nullptr || wal->pMethods == nullptr) return SQLITE_OK;
    return wal->pMethods->xSync(wal, SQLITE_SYNC_NORMAL);
}

void checkpoint(SQLite::Database& database, const std::string& mode) {
    database.exec(set_mark);
    database.exec("PRAGMA wal_checkpoint(" + mode + ')');
    database.exec(clear_mark);
    // If a reader has a cursor open, the checkpoint has done nothing, not even a sync.
    const int result = sync_wal(database);
    if (result != SQLITE_OK) throw SQLite::Exception("cannot sync its log", result);
}

}  // namespace

bool is_on_network_file_system(const std::string& path) {
    struct statfs status {};
    return ::statfs(path.c_str(), &status) == 0 &&
           std::ranges::count(network_file_systems, static_cast<std::uint32_t>(status.f_type)) > 0;
}

void begin_writing(SQLite::Database& database) {
    if (is_on_network_file_system(database.getFilename())) {
        database.exec("PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL");
        database.exec(clear_mark);
        return;
    }
    // Turn off automatic checkpoints, because they would not set the `needs_wal` mark.
    database.exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0");
    // The first mark must reach the file, so this checkpoint waits a little for readers to finish.
    const int busy_timeout_ms = database.execAndGet("PRAGMA busy_timeout").getInt();
    database.setBusyTimeout(first_checkpoint_timeout_ms);
    checkpoint(database, "FULL");
    database.setBusyTimeout(busy_timeout_ms);
}

void sync_commits(SQLite::Database& database) {
    if (!uses_wal(database)) return;  // each commit was synced
    checkpoint(database, "PASSIVE");
}

void end_writing(SQLite::Database& database) noexcept {
    database.tryExec("PRAGMA busy_timeout = 0");
    database.tryExec(clear_mark);  // a failed checkpoint may have left it
    // Leaving WAL mode moves the log into the file, which is then complete by itself.
    if (database.tryExec("PRAGMA journal_mode = DELETE") == SQLITE_OK) return;
    // A reader prevents that, but a checkpoint can still copy the whole log unless the reader has a
    // cursor open. Set and clear the mark first, so that an incomplete checkpoint leaves it set.
    database.tryExec(set_mark);
    database.tryExec(clear_mark);
    database.tryExec("PRAGMA busy_timeout = 500; PRAGMA wal_checkpoint(TRUNCATE)");
    sync_wal(database);
}

void begin_reading(SQLite::Database& database) {
    // The last connection to close would delete the log's files, which a read-only user needs.
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    database.exec("PRAGMA query_only = ON");
}

bool has_lost_wal(SQLite::Database& database) {
    if (!has_mark(database)) return false;
    // If the log is present, the mark only shows that a checkpoint is under way or was cut short.
    std::error_code absent;
    const char* const path = sqlite3_db_filename(database.getHandle(), "main");
    const auto size = std::filesystem::file_size(sqlite3_filename_wal(path), absent);
    return (absent || size == 0) && has_mark(database);
}

}  // namespace sungka::arena
