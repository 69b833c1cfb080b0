#include "arena/store/analysis_store.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include <algorithm>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr int analysis_format = 1;
constexpr int analysis_timeout_ms = 30'000;

constexpr const char* analysis_tables = R"(
    CREATE TABLE IF NOT EXISTS judges (
        id INTEGER PRIMARY KEY, identity TEXT NOT NULL UNIQUE, description TEXT NOT NULL,
        last_use INTEGER NOT NULL);
    CREATE TABLE IF NOT EXISTS sides (
        id INTEGER PRIMARY KEY, judge INTEGER NOT NULL, course TEXT NOT NULL, side INTEGER NOT NULL,
        UNIQUE (course, judge, side));
    CREATE TABLE IF NOT EXISTS moves (
        side_id INTEGER, ply INTEGER, best TEXT NOT NULL, value REAL NOT NULL, loss REAL NOT NULL,
        exact INTEGER NOT NULL, depth INTEGER NOT NULL, PRIMARY KEY (side_id, ply)) WITHOUT ROWID;
)";

std::string analysis_path(const std::string& folder) {
    return folder + '/' + std::string(AnalysisStore::file_name);
}

bool may_keep_analysis(const std::string& folder) {
    const std::string path = analysis_path(folder);
    return ::access(folder.c_str(), W_OK) == 0 &&
           (!path_exists(path) || ::access(path.c_str(), W_OK) == 0);
}

}  // namespace

std::string course_of(const GameRecord& game) {
    std::string text = game.start.rules().full_form() + ' ' + game.start.fen();
    for (const Ply& ply : game.plies) append_number(text += ' ', ply.move);
    return sha256(text);
}

template <class Work>
auto AnalysisStore::use(Work work) const {
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        const std::string cause = path_ + ": " + error.what();
        switch (error.getErrorCode() & 0xff) {
            case SQLITE_IOERR:
            case SQLITE_FULL:
            case SQLITE_CANTOPEN:
            case SQLITE_READONLY:
            case SQLITE_BUSY:
            case SQLITE_NOMEM: throw MachineError(cause);
            default: throw InputError(cause + ". Remove that file, and analyze the run again");
        }
    }
}

AnalysisStore::AnalysisStore(std::string path, const std::string& file, int flags)
    : path_(std::move(path)) {
    database_ =
        use([&] { return std::make_unique<SQLite::Database>(file, flags, analysis_timeout_ms); });
}

AnalysisStore::AnalysisStore(AnalysisStore&& other) noexcept = default;
AnalysisStore& AnalysisStore::operator=(AnalysisStore&& other) noexcept = default;
AnalysisStore::~AnalysisStore() = default;

AnalysisStore AnalysisStore::for_writing(const std::string& folder, Readers readers) {
    const std::string path = analysis_path(folder);
    const bool keeps = may_keep_analysis(folder);
    if (!keeps) log::warn(fmt::format("you may not write {}, so the analysis is not kept", path));
    // SQLite gives its journal the mode of the file.
    if (keeps && !path_exists(path)) open_file(path, O_WRONLY | O_CREAT, readers);
    if (keeps && readers == Readers::owner) ::chmod(path.c_str(), 0600);

    AnalysisStore store(path, keeps ? path : "", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (store.format() == 0) {
        store.use([&] {
            store.database_->exec(
                fmt::format("BEGIN IMMEDIATE; {} PRAGMA user_version = {}; COMMIT", analysis_tables,
                            analysis_format));
        });
    }
    return store;
}

std::optional<AnalysisStore> AnalysisStore::for_reading(const std::string& folder) {
    const std::string path = analysis_path(folder);
    if (!path_exists(path)) return std::nullopt;
    // Even a reader may have to roll back what a killed writer left.
    AnalysisStore store(path, path,
                        may_keep_analysis(folder) ? SQLite::OPEN_READWRITE : SQLite::OPEN_READONLY);
    if (store.format() == 0) return std::nullopt;
    return store;
}

int AnalysisStore::format() const {
    const int version = use([&] { return database_->execAndGet("PRAGMA user_version").getInt(); });
    if (version <= analysis_format) return version;
    throw InputError(fmt::format("{} has format {}, from a later release. This one reads up to {}",
                                 path_, version, analysis_format));
}

void AnalysisStore::use_judge(const std::string& identity, const std::string& description) {
    use([&] {
        SQLite::Statement add(*database_, R"(
            INSERT INTO judges (identity, description, last_use)
            VALUES (?1, ?2, (SELECT coalesce(max(last_use), 0) + 1 FROM judges))
            ON CONFLICT (identity) DO UPDATE SET description = ?2, last_use = excluded.last_use)");
        add.bind(1, identity);
        add.bind(2, description);
        add.exec();
        SQLite::Statement row(*database_, "SELECT id FROM judges WHERE identity = ?");
        row.bind(1, identity);
        row.executeStep();
        judge_ = row.getColumn(0).getInt64();
    });
}

bool AnalysisStore::has(const std::string& course, Side side) const {
    return find(judge_, course, side).has_value();
}

std::optional<std::vector<MoveVerdict>> AnalysisStore::verdicts(const GameRecord& game,
                                                                Side side) const {
    const auto id = find(judge_, course_of(game), side);
    return id ? std::optional(read_moves(*id, game)) : std::nullopt;
}

void AnalysisStore::add(std::span<const SideVerdicts> sides) {
    use([&] {
        SQLite::Transaction transaction(*database_);
        SQLite::Statement add_side(*database_, "INSERT OR IGNORE INTO sides VALUES (NULL,?,?,?)");
        SQLite::Statement add_move(*database_, "INSERT INTO moves VALUES (?,?,?,?,?,?,?)");
        for (const auto& [course, side, verdicts] : sides) {
            add_side.reset();
            add_side.bind(1, judge_);
            add_side.bind(2, course);
            add_side.bind(3, index_of(side));
            if (add_side.exec() == 0) continue;  // another game had the same moves
            add_move.reset();
            add_move.bind(1, database_->getLastInsertRowid());
            for (const MoveVerdict& verdict : verdicts) {
                std::string best;
                for (const Move move : verdict.best) append_number(best += ' ', move);
                add_move.reset();
                add_move.bind(2, verdict.ply);
                add_move.bind(3, best.substr(1));
                add_move.bind(4, verdict.value);
                add_move.bind(5, verdict.loss);
                add_move.bind(6, verdict.exact ? 1 : 0);
                add_move.bind(7, verdict.depth);
                add_move.exec();
            }
        }
        transaction.commit();
    });
}

void AnalysisStore::forget_verdicts() {
    use([&] {
        SQLite::Transaction transaction(*database_);
        database_->exec(fmt::format(R"(
            DELETE FROM moves WHERE side_id IN (SELECT id FROM sides WHERE judge = {0});
            DELETE FROM sides WHERE judge = {0})",
                                    judge_));
        transaction.commit();
    });
}

std::optional<GameAnalysis> AnalysisStore::latest_analysis(const GameRecord& game) const {
    return use([&]() -> std::optional<GameAnalysis> {
        const std::string course = course_of(game);
        SQLite::Statement row(*database_, R"(
            SELECT judge, description FROM sides JOIN judges ON judges.id = judge WHERE course = ?
            ORDER BY last_use DESC LIMIT 1)");
        row.bind(1, course);
        if (!row.executeStep()) return std::nullopt;
        GameAnalysis analysis{row.getColumn(1).getString()};
        for (const Side side : {Side::south, Side::north}) {
            const auto id = find(row.getColumn(0).getInt64(), course, side);
            if (!id) continue;
            const std::vector<MoveVerdict> own = read_moves(*id, game);
            analysis.verdicts.insert(analysis.verdicts.end(), own.begin(), own.end());
        }
        std::ranges::sort(analysis.verdicts, {}, &MoveVerdict::ply);
        return analysis;
    });
}

std::optional<std::int64_t> AnalysisStore::find(std::int64_t judge, const std::string& course,
                                                Side side) const {
    return use([&]() -> std::optional<std::int64_t> {
        SQLite::Statement row(*database_,
                              "SELECT id FROM sides WHERE course = ? AND judge = ? AND side = ?");
        row.bind(1, course);
        row.bind(2, judge);
        row.bind(3, index_of(side));
        if (!row.executeStep()) return std::nullopt;
        return row.getColumn(0).getInt64();
    });
}

std::vector<MoveVerdict> AnalysisStore::read_moves(std::int64_t side_id,
                                                   const GameRecord& game) const {
    return use([&] {
        SQLite::Statement row(*database_, R"(
            SELECT ply, best, value, loss, exact, depth FROM moves WHERE side_id = ? ORDER BY ply)");
        row.bind(1, side_id);
        std::vector<MoveVerdict> verdicts;
        while (row.executeStep()) {
            MoveVerdict verdict{.ply = row.getColumn(0).getInt(),
                                .value = row.getColumn(2).getDouble(),
                                .loss = row.getColumn(3).getDouble(),
                                .exact = row.getColumn(4).getInt() != 0,
                                .depth = row.getColumn(5).getInt()};
            for (const std::string_view word : split(row.getColumn(1).getText(), ' '))
                verdict.best.push_back(to_number<Move>(word).value_or(0));
            const auto is_hole = [&](Move move) {
                return move >= 1 && move <= game.start.rules().holes;
            };
            if (verdict.ply < 1 || verdict.ply > std::ssize(game.plies) || verdict.best.empty() ||
                !std::ranges::all_of(verdict.best, is_hole)) {
                throw SQLite::Exception("a verdict does not fit its game");
            }
            verdict.move = game.plies[verdict.ply - 1].move;
            verdicts.push_back(std::move(verdict));
        }
        return verdicts;
    });
}

}  // namespace sungka::arena
