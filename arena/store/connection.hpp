/// The SQLite handle behind a Store, and the turning of its errors into ours.
#pragma once

#include <sqlite3.h>

#include <SQLiteCpp/SQLiteCpp.h>

#include "arena/base/errors.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

class Store::Connection {
public:
    Connection(std::string path, int flags) : path_(std::move(path)) {
        constexpr int patience_ms = 30'000;
        translate([&] { database_.emplace(path_, flags, patience_ms); });
    }

    /// Calls `work` with the database.
    template <class Work>
    auto use(Work work) {
        return translate([&] { return work(*database_); });
    }

    const std::string& path() const { return path_; }

private:
    template <class Work>
    std::invoke_result_t<Work> translate(Work work) {
        try {
            return work();
        } catch (const SQLite::Exception& error) {
            const std::string cause = path_ + ": " + error.what();
            switch (error.getErrorCode() & 0xff) {
                case SQLITE_IOERR: throw MachineError(cause + " (is the disk full?)");
                case SQLITE_CANTOPEN:
                    throw MachineError(cause + " (check its rights and ulimit -n)");
                case SQLITE_FULL:
                case SQLITE_NOMEM:
                case SQLITE_BUSY: throw MachineError(cause);
                default: throw InputError(cause);
            }
        }
    }

    std::string path_;
    std::optional<SQLite::Database> database_;
};

}  // namespace sungka::arena
