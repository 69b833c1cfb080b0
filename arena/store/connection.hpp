/// The SQLite handle behind a Store, which converts SQLite's errors into ours.
#pragma once

#include <sqlite3.h>

#include <SQLiteCpp/SQLiteCpp.h>

#include "arena/base/errors.hpp"
#include "arena/base/temporary_folder.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

class Store::Connection {
public:
    /// `flags` are SQLite's.
    Connection(std::string path, int flags);

    /// For a file that exists. A reader needs only the right to read it.
    Connection(std::string path, Access access);

    /// Calls `work` with the database.
    template <class Work>
    auto use(Work work) {
        return translate([&] { return work(*database_); });
    }

    const std::string& path() const { return path_; }

private:
    /// False if SQLite would have to write in order to read, as after a writer was killed.
    bool open_read_only();

    /// False if a writer changed the file meanwhile.
    bool open_private_copy();

    template <class Work>
    std::invoke_result_t<Work> translate(Work work) {
        try {
            return work();
        } catch (const SQLite::Exception& error) {
            const std::string cause = path_ + ": " + error.what();
            switch (error.getErrorCode() & 0xff) {
                case SQLITE_IOERR: throw MachineError(cause + " (is the disk full?)");
                case SQLITE_CANTOPEN:
                    throw MachineError(cause + " (check its permissions and ulimit -n)");
                case SQLITE_BUSY:
                    throw MachineError(cause + " (does another program have a query open on it?)");
                case SQLITE_FULL:
                case SQLITE_NOMEM: throw MachineError(cause);
                default: throw InputError(cause);
            }
        }
    }

    std::string path_;
    std::optional<TemporaryFolder> copy_folder_;
    std::optional<SQLite::Database> database_;
};

}  // namespace sungka::arena
