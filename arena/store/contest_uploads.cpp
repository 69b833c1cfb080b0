/// A hosted contest's uploads and versions.
#include <fmt/core.h>

#include "arena/model/codec.hpp"
#include "arena/store/contest_sql.hpp"
#include "arena/store/moved_files.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {
namespace {

Upload read_upload_row(SqlRow row) {
    Upload upload;
    row.read(upload.id, upload.team, upload.sender, upload.filename, upload.folder, upload.sha256,
             upload.bytes, upload.received, upload.verdict, upload.bot, upload.rejection,
             upload.language, upload.source_key, upload.starter);
    return upload;
}

Version read_version(SqlRow row) {
    Version version;
    row.read(version.bot, version.team, version.number, version.program_key, version.bytes,
             version.released);
    return version;
}

std::string versions_where(std::string_view condition) {
    return fmt::format(
        "SELECT bot, team, number, program_key, bytes, released FROM versions WHERE {}", condition);
}

}  // namespace

std::vector<Upload> ContestStore::uploads_of(int team) const {
    return sql_->all(read_upload_row, "SELECT * FROM uploads WHERE team = ? ORDER BY id", team);
}

std::optional<int> ContestStore::team_of_upload(std::int64_t id) const {
    return sql_->value<int>("SELECT team FROM uploads WHERE id = ?", id);
}

std::int64_t ContestStore::put(const Upload& upload) {
    return sql_->insert("INSERT OR REPLACE INTO uploads VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                        id_or_null(upload.id), upload.team, upload.sender, upload.filename,
                        upload.folder, upload.sha256, upload.bytes, upload.received, upload.verdict,
                        upload.bot, upload.rejection, upload.language, upload.source_key,
                        upload.starter);
}

ContestStore::Report ContestStore::report_on(std::int64_t upload) const {
    const auto read = [](SqlRow row) {
        return Report{row.next<std::string>(), decode_entry(row.next<std::string>())};
    };
    return sql_->first(read, "SELECT checks, entry FROM reports WHERE upload = ?", upload)
        .value_or(Report{});
}

void ContestStore::put_report(std::int64_t upload, const Report& report) {
    sql_->run("INSERT OR REPLACE INTO reports VALUES (?, ?, ?)", upload, report.checks,
              encode_entry(report.entry));
}

std::vector<Version> ContestStore::versions_of(int team) const {
    return sql_->all(read_version, versions_where("team = ? ORDER BY bot"), team);
}

std::optional<Version> ContestStore::version(int bot) const {
    return sql_->first(read_version, versions_where("bot = ?"), bot);
}

int ContestStore::bot_count() const {
    return sql_->value<int>("SELECT max(number) + 1 FROM bots").value();
}

Entrant ContestStore::entrant(int bot) const {
    return decode_entrant(
        sql_->value<std::string>("SELECT entrant FROM versions WHERE bot = ?", bot).value());
}

void ContestStore::put(const Version& version, const Entrant& entrant, const ContestEntry& entry) {
    commit([&] {
        sql_->run("INSERT OR REPLACE INTO versions VALUES (?,?,?,?,?,?,?,?)", version.bot,
                  version.team, version.number, version.program_key, version.bytes,
                  version.released, encode_entrant(entrant), encode_entry(entry));
        sql_->run("INSERT OR REPLACE INTO bots VALUES (?, ?, ?)", version.bot, entrant.name,
                  entrant.identity());
    });
}

void ContestStore::release(int bot, Moment time) {
    sql_->run("UPDATE versions SET released = ? WHERE bot = ?", time, bot);
}

void Store::add_versions() {
    const std::string built =
        parent_of(absolute_path(connection_->path())) + '/' + std::string(RunFolder::built_name);
    connection_->use([&](SQLite::Database& database) {
        if (!database.tableExists("versions")) return;
        SQLite::Statement versions(database, R"(
            SELECT entrant, entry, name, alias || ' v' || number,
                   withdrawn OR bot IS NOT (SELECT bot FROM uploads WHERE team = teams.id AND bot IS NOT NULL ORDER BY id DESC)
            FROM versions JOIN teams ON team = teams.id ORDER BY bot)");
        while (versions.executeStep()) {
            SqlRow row(versions);
            plan_.entrants.push_back(decode_entrant(row.next<std::string>()));
            follow_built(plan_.entrants.back().program, built);
            ContestEntry& entry =
                plan_.contest->entries.emplace_back(decode_entry(row.next<std::string>()));
            row.read(entry.submission, entry.alias);
            if (row.next<bool>())
                plan_.retired.push_back(static_cast<int>(plan_.entrants.size()) - 1);
        }
    });
}

}  // namespace sungka::arena
