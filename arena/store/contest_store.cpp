#include "arena/store/contest_store.hpp"

#include <fcntl.h>

#include "arena/base/files.hpp"
#include "arena/store/contest_sql.hpp"

namespace sungka::arena {
namespace {

/// Times are milliseconds since 1970, and an enum is its number in model/hosted_records.hpp.
constexpr const char* contest_schema = R"(
    CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
    CREATE TABLE people (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, team INTEGER, token TEXT NOT NULL,
        enrolled INTEGER NOT NULL, signed_in INTEGER, token_hash TEXT NOT NULL UNIQUE);
    CREATE INDEX people_by_team ON people (team);
    CREATE TABLE teams (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, alias TEXT NOT NULL,
        alias_is_hosts INTEGER NOT NULL, deadline INTEGER, withdrawn INTEGER NOT NULL,
        from_folder INTEGER NOT NULL, pinned INTEGER, storage_mb INTEGER);
    CREATE TABLE notices (id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL, text TEXT NOT NULL);
    CREATE TABLE acts (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, text TEXT NOT NULL);

    CREATE TABLE uploads (
        id INTEGER PRIMARY KEY, team INTEGER NOT NULL, sender TEXT NOT NULL, filename TEXT NOT NULL,
        folder TEXT NOT NULL, sha256 TEXT NOT NULL, bytes INTEGER NOT NULL,
        received INTEGER NOT NULL, verdict INTEGER NOT NULL, bot INTEGER, rejection TEXT NOT NULL,
        language TEXT NOT NULL, source_key TEXT NOT NULL, starter TEXT NOT NULL);
    CREATE INDEX uploads_by_team ON uploads (team);
    CREATE TABLE reports (upload INTEGER PRIMARY KEY, checks TEXT NOT NULL, entry TEXT NOT NULL);
    CREATE TABLE versions (
        bot INTEGER PRIMARY KEY, team INTEGER NOT NULL, number INTEGER NOT NULL,
        program_key TEXT NOT NULL, bytes INTEGER NOT NULL, released INTEGER,
        entrant TEXT NOT NULL, entry TEXT NOT NULL);
    CREATE INDEX versions_by_team ON versions (team);
    CREATE INDEX versions_by_program ON versions (program_key);

    CREATE TABLE pairs (
        place INTEGER PRIMARY KEY, number INTEGER NOT NULL UNIQUE, kind INTEGER NOT NULL,
        first INTEGER NOT NULL, second INTEGER NOT NULL, time INTEGER NOT NULL,
        margin_1 INTEGER, margin_2 INTEGER, south_1 INTEGER NOT NULL, north_1 INTEGER NOT NULL,
        south_2 INTEGER NOT NULL, north_2 INTEGER NOT NULL, opening INTEGER NOT NULL,
        course_1 INTEGER NOT NULL, course_2 INTEGER NOT NULL);
    CREATE INDEX pairs_by_kind ON pairs (kind, number);
    CREATE INDEX pairs_by_first ON pairs (first, kind, number);
    CREATE INDEX pairs_by_second ON pairs (second, kind, number);
    CREATE TABLE unrated_games AS SELECT * FROM games WHERE 0;
    CREATE UNIQUE INDEX unrated_games_by_id ON unrated_games (id);
    CREATE TABLE logs (
        game INTEGER NOT NULL, side INTEGER NOT NULL, team INTEGER NOT NULL, pool INTEGER NOT NULL,
        size INTEGER NOT NULL, text TEXT, PRIMARY KEY (game, side));
    CREATE INDEX kept_logs ON logs (team, pool, game, size) WHERE size > 0;
    CREATE TABLE analyses (game INTEGER NOT NULL, side INTEGER NOT NULL, json TEXT NOT NULL,
        PRIMARY KEY (game, side));

    CREATE TABLE stream_openings (
        stream TEXT NOT NULL, number INTEGER NOT NULL, key INTEGER NOT NULL,
        standard INTEGER NOT NULL, search INTEGER NOT NULL, position TEXT NOT NULL,
        margin REAL NOT NULL, moves TEXT NOT NULL, PRIMARY KEY (stream, number), UNIQUE (stream, key));
    CREATE TABLE milestone_tries (
        milestone TEXT NOT NULL, program_key TEXT NOT NULL, pairs INTEGER NOT NULL,
        quarters INTEGER NOT NULL, PRIMARY KEY (program_key, milestone));
    CREATE TABLE practice (
        id INTEGER PRIMARY KEY, team INTEGER NOT NULL, upload INTEGER NOT NULL,
        first INTEGER NOT NULL, second INTEGER NOT NULL, requested INTEGER NOT NULL, pair INTEGER);
    CREATE INDEX practice_by_team ON practice (team);
    CREATE INDEX practice_by_pair ON practice (pair);
    CREATE TABLE ratings (
        bot INTEGER PRIMARY KEY, games INTEGER NOT NULL, wins INTEGER NOT NULL,
        draws INTEGER NOT NULL, losses INTEGER NOT NULL, elo REAL NOT NULL, error95 REAL NOT NULL,
        bound TEXT NOT NULL, rating_group INTEGER NOT NULL);

    CREATE TABLE finals (
        number INTEGER PRIMARY KEY, state INTEGER NOT NULL, trial INTEGER NOT NULL,
        requested INTEGER NOT NULL, planned_games INTEGER, problem TEXT NOT NULL);
    CREATE TABLE final_results (final INTEGER PRIMARY KEY, for_public TEXT NOT NULL, for_host TEXT NOT NULL);
    CREATE TABLE final_members (
        final INTEGER NOT NULL, person TEXT NOT NULL, team INTEGER NOT NULL,
        PRIMARY KEY (final, person));
    CREATE TABLE final_entries (
        final INTEGER NOT NULL, team INTEGER NOT NULL, submission TEXT NOT NULL,
        upload INTEGER NOT NULL, bot INTEGER, place INTEGER, figures TEXT NOT NULL,
        grades TEXT NOT NULL, PRIMARY KEY (final, team));
)";

}  // namespace

ContestStore::ContestStore(const std::string& folder)
    : store_(folder, Store::Access::serve), sql_(std::make_unique<Sql>(*store_.connection_)) {
    commit([&] {
        sql_->use([](SQLite::Database& database) {
            if (!database.tableExists("versions")) database.exec(contest_schema);
        });
    });
}

ContestStore::~ContestStore() = default;

std::unique_lock<std::recursive_mutex> ContestStore::lock() const {
    return std::unique_lock(sql_->mutex);
}

void ContestStore::commit(const std::function<void()>& work) {
    sql_->use([&](SQLite::Database& database) {
        if (sql_->in_commit) return work();
        SQLite::Transaction transaction(database);
        const std::unique_ptr<bool, void (*)(bool*)> clearer(&sql_->in_commit,
                                                             [](bool* flag) { *flag = false; });
        sql_->in_commit = true;
        work();
        transaction.commit();
    });
}

void ContestStore::make_durable() const {
    // SQLite locks other files than this one. With no such file, each commit has been synced.
    const std::string wal = sql_->path() + "-wal";
    const Descriptor file(::open(wal.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.is_open() ? ::fdatasync(file.get()) == 0 : errno == ENOENT) return;
    throw MachineError("cannot sync " + wal + ": " + std::generic_category().message(errno));
}

void ContestStore::checkpoint() {
    make_durable();  // so that little is left to wait for under the lock
    const auto locked = lock();
    store_.sync();
}

RunOrigin ContestStore::origin() const {
    const auto locked = lock();
    return store_.origin();
}

Plan ContestStore::plan() const {
    const auto locked = lock();
    return store_.plan();
}

void ContestStore::replace_plan(const Plan& plan) {
    const auto locked = lock();
    store_.replace_plan(plan);
}

std::int64_t ContestStore::counter(const std::string& name) const {
    return sql_->value<std::int64_t>("SELECT value FROM counters WHERE name = ?", name).value_or(0);
}

void ContestStore::set_counter(const std::string& name, std::int64_t value) {
    sql_->run("INSERT OR REPLACE INTO counters VALUES (?, ?)", name, value);
}

std::int64_t ContestStore::next_of(const std::string& counter_name) {
    const auto locked = lock();
    const std::int64_t next = counter(counter_name) + 1;
    set_counter(counter_name, next);
    return next;
}

}  // namespace sungka::arena
