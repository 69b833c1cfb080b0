/// Creates and opens the file, and handles every table except the games and the openings.
#include <fcntl.h>

#include <cassert>
#include <cstdio>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/base/machine.hpp"
#include "arena/model/codec.hpp"
#include "arena/store/connection.hpp"
#include "arena/store/journal.hpp"

namespace sungka::arena {
namespace {

constexpr int application_id = 0x53554e47;  // "SUNG"

constexpr const char* format_1_schema = R"(
    CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
    CREATE TABLE decisions (batch INTEGER PRIMARY KEY, decision TEXT NOT NULL);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        pair INTEGER NOT NULL,
        batch INTEGER NOT NULL,
        opening_repeats INTEGER NOT NULL,
        south INTEGER NOT NULL REFERENCES bots,
        north INTEGER NOT NULL REFERENCES bots,
        start TEXT NOT NULL,
        final TEXT NOT NULL,
        margin INTEGER,
        termination TEXT NOT NULL,
        course TEXT NOT NULL
    );
    INSERT INTO run VALUES ('started', strftime('%Y-%m-%dT%H:%M:%SZ'));
)";

/// Each migration takes a file to the next format, starting from 1. Add one for any change that an
/// older release would misread.
constexpr const char* migrations[] = {R"(
    CREATE TABLE openings (
        number INTEGER PRIMARY KEY,
        key INTEGER NOT NULL UNIQUE,
        standard INTEGER NOT NULL,
        search INTEGER NOT NULL,
        position TEXT NOT NULL,
        margin REAL NOT NULL,
        moves TEXT NOT NULL
    );
    ALTER TABLE games ADD COLUMN opening_unbalanced INTEGER NOT NULL DEFAULT 0;
)"};

constexpr int format_version = 1 + std::size(migrations);

/// Call it within a transaction.
void migrate(SQLite::Database& database, int from_version) {
    for (const char* migration : std::span(migrations).subspan(from_version - 1)) {
        database.exec(migration);
    }
    database.exec(fmt::format("PRAGMA user_version = {}", format_version));
}

void put_setting(SQLite::Database& database, const char* key, const std::string& value) {
    SQLite::Statement put(database, "INSERT OR REPLACE INTO run VALUES (?, ?)");
    put.bind(1, key);
    put.bind(2, value);
    put.exec();
}

void put_plan(SQLite::Database& database, const Plan& plan) {
    put_setting(database, "plan", encode_plan(plan));
    SQLite::Statement put(database, "INSERT OR REPLACE INTO bots VALUES (?, ?, ?)");
    int number = 0;
    for (const Entrant& entrant : plan.entrants) {
        put.bind(1, number++);
        put.bind(2, entrant.name);
        put.bind(3, entrant.identity());
        put.exec();
        put.reset();
    }
}

int pragma(SQLite::Database& database, const std::string& name) {
    return database.execAndGet("PRAGMA " + name).getInt();
}

}  // namespace

void Store::create(const std::string& folder, const Plan& plan) {
    const std::string draft = path_in(folder) + ".new";
    std::remove(draft.c_str());
    try {
        // SQLite gives its log files the rights of this one.
        if (plan.contest) open_file(draft, O_WRONLY | O_CREAT, Readers::owner);
        Connection(draft, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .use([&](SQLite::Database& database) {
                database.exec(
                    fmt::format("PRAGMA journal_mode = OFF; PRAGMA application_id = {}; BEGIN; {}",
                                application_id, format_1_schema));
                migrate(database, 1);
                put_setting(database, "version", SUNGKA_VERSION);
                put_setting(database, "cpu", cpu_name());
                put_plan(database, plan);
                database.exec("COMMIT");
            });
    } catch (...) {
        std::remove(draft.c_str());
        throw;
    }
    if (std::rename(draft.c_str(), path_in(folder).c_str()) != 0) {
        throw_system_error("cannot write " + path_in(folder), errno);
    }
    ::fsync(open_file(folder, O_RDONLY).get());
}

void Store::require_run(const std::string& folder) {
    if (!is_regular_file(path_in(folder))) {
        throw InputError(folder + " holds no run: there is no results.sqlite in it");
    }
}

Store::Store(const std::string& folder, Access access) : access_(access) {
    require_run(folder);
    const std::string path = path_in(folder);
    connection_ = std::make_unique<Connection>(path, access);
    int version = 0;
    connection_->use([&](SQLite::Database& database) {
        version = pragma(database, "user_version");
        if (pragma(database, "application_id") != application_id || version < 1) {
            throw InputError(path + " is not a file of Sungka Arena");
        }
        if (version > format_version) {
            throw InputError(fmt::format(
                "{} has format {}, and this release reads formats up to {}. Use a newer release",
                path, version, format_version));
        }
        is_partial_copy_ = has_lost_wal(database);
        access == Access::read ? begin_reading(database) : begin_writing(database);
    });
    if (is_partial_copy_) log::warn(partial_copy_note());
    reload_plan();
    const bool is_hosted = plan_.contest && plan_.contest->hosted;
    if (access != Access::read && is_hosted != (access == Access::serve)) {
        connection_->use(end_writing);
        throw InputError(
            folder + (is_hosted
                          ? " holds a contest that only sungka serve plays in"
                          : " holds a run that sungka serve did not begin. Choose another --out"));
    }
    if (access == Access::read || version == format_version) return;
    connection_->use([&](SQLite::Database& database) {
        SQLite::Transaction transaction(database);
        migrate(database, version);
        transaction.commit();
    });
}

Store::~Store() {
    if (access_ != Access::read) connection_->use(end_writing);
}

void Store::reload_plan() {
    last_pair_number();  // before the plan, so that the plan covers these pairs
    const std::string plan = setting("plan");
    plan_ =
        at_place(connection_->path() + ": the plan is damaged", [&] { return decode_plan(plan); });
    if (access_ == Access::read && plan_.contest && plan_.contest->hosted) add_versions();
}

void Store::replace_plan(const Plan& plan) {
    assert(access_ != Access::read && plan.entrants.size() >= plan_.entrants.size());
    connection_->use([&](SQLite::Database& database) {
        SQLite::Transaction transaction(database);
        put_plan(database, plan);
        transaction.commit();
    });
    plan_ = plan;
}

void Store::refill(const Plan& plan, const PairSource& pairs) {
    connection_->use([&](SQLite::Database& database) {
        SQLite::Transaction transaction(database);
        database.exec("DELETE FROM games");
        put_plan(database, plan);
        insert(pairs);
        transaction.commit();
    });
    plan_ = plan;
}

void Store::copy_to(const std::string& folder) const {
    connection_->use([&](SQLite::Database& database) {
        database.exec("PRAGMA query_only = OFF");  // which would cover the copy too
        SQLite::Statement copy(database, "VACUUM INTO ?");
        copy.bind(1, absolute_path(path_in(folder)));
        copy.exec();
        if (access_ == Access::read) begin_reading(database);
    });
    // A copy that was taken during a writer's checkpoint is complete all the same.
    if (!is_partial_copy_) Connection(path_in(folder), Access::write).use(end_writing);
    ::fsync(open_file(path_in(folder), O_RDONLY).get());
}

void Store::take_contents_of(const std::string& folder) {
    const Plan plan = Store(folder, Access::read).plan();
    connection_->use([&](SQLite::Database& database) {
        SQLite::Statement attach(database, "ATTACH ? AS other");
        attach.bind(1, absolute_path(path_in(folder)));
        attach.exec();
        SQLite::Transaction transaction(database);
        put_plan(database, plan);
        for (const char* table : {"games", "openings", "decisions"}) {
            database.exec(fmt::format(
                "DELETE FROM main.{0}; INSERT INTO main.{0} SELECT * FROM other.{0}", table));
        }
        transaction.commit();
        database.exec("DETACH other");
    });
    plan_ = plan;
    sync();
}

RunOrigin Store::origin() const {
    return {setting("version"), setting("cpu"), setting("started")};
}

void Store::sync() {
    connection_->use(sync_commits);
}

std::optional<std::string> Store::decision(int batch) const {
    return connection_->use([&](SQLite::Database& database) -> std::optional<std::string> {
        SQLite::Statement find(database, "SELECT decision FROM decisions WHERE batch = ?");
        find.bind(1, batch);
        if (!find.executeStep()) return std::nullopt;
        return find.getColumn(0).getString();
    });
}

void Store::record_decision(int batch, const std::string& decision) {
    connection_->use([&](SQLite::Database& database) {
        SQLite::Statement put(database, "INSERT OR REPLACE INTO decisions VALUES (?, ?)");
        put.bind(1, batch);
        put.bind(2, decision);
        put.exec();
    });
}

void Store::forget_decisions() {
    connection_->use([](SQLite::Database& database) { database.exec("DELETE FROM decisions"); });
}

void Store::check_integrity() const {
    const std::string finding = connection_->use([](SQLite::Database& database) {
        return database.execAndGet("PRAGMA integrity_check(1)").getString();
    });
    if (finding != "ok") throw InputError(connection_->path() + " is damaged: " + finding);
}

std::string Store::partial_copy_note() const {
    return fmt::format(
        "{0} is a partial copy: it was taken from a live or killed run without {0}-wal, which "
        "holds the newest games. Copy the whole folder",
        connection_->path());
}

std::string Store::setting(const char* key) const {
    return connection_->use([&](SQLite::Database& database) {
        SQLite::Statement find(database, "SELECT value FROM run WHERE key = ?");
        find.bind(1, key);
        return find.executeStep() ? find.getColumn(0).getString() : "";
    });
}

}  // namespace sungka::arena
