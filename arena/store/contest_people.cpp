/// A hosted contest's people, teams and notes.
#include "arena/base/digest.hpp"
#include "arena/store/contest_sql.hpp"

namespace sungka::arena {
namespace {

Person read_person(SqlRow row) {
    Person person;
    row.read(person.id, person.name, person.team, person.token, person.enrolled, person.signed_in);
    return person;
}

Team read_team(SqlRow row) {
    Team team;
    row.read(team.id, team.name, team.alias, team.alias_is_hosts, team.deadline, team.withdrawn,
             team.from_folder, team.pinned, team.storage_mb);
    return team;
}

Note read_note(SqlRow row) {
    Note note;
    row.read(note.id, note.time, note.text);
    return note;
}

std::string table_of(ContestStore::Notes notes) {
    return notes == ContestStore::Notes::notices ? "notices" : "acts";
}

}  // namespace

std::vector<Person> ContestStore::people() const {
    return sql_->all(read_person, "SELECT * FROM people ORDER BY rowid");
}

std::vector<Person> ContestStore::members(int team) const {
    return sql_->all(read_person, "SELECT * FROM people WHERE team = ? AND enrolled ORDER BY rowid",
                     team);
}

std::optional<Person> ContestStore::person(const std::string& id) const {
    return sql_->first(read_person, "SELECT * FROM people WHERE id = ?", id);
}

std::optional<Person> ContestStore::person_with_token(const std::string& token) const {
    // By its hash, so that the time of a search tells nothing about any token.
    return sql_->first(read_person, "SELECT * FROM people WHERE token_hash = ? AND enrolled",
                       sha256(token));
}

void ContestStore::put(const Person& person) {
    sql_->run(R"(INSERT INTO people VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id) DO UPDATE
                 SET (name, team, token, enrolled, signed_in, token_hash) = (?2, ?3, ?4, ?5, ?6, ?7))",
              person.id, person.name, person.team, person.token, person.enrolled, person.signed_in,
              sha256(person.token));
}

std::vector<Team> ContestStore::teams() const {
    return sql_->all(read_team, "SELECT * FROM teams ORDER BY id");
}

Team ContestStore::team(int id) const {
    return sql_->first(read_team, "SELECT * FROM teams WHERE id = ?", id).value();
}

int ContestStore::put(const Team& team) {
    return static_cast<int>(sql_->insert("INSERT OR REPLACE INTO teams VALUES (?,?,?,?,?,?,?,?,?)",
                                         id_or_null(team.id), team.name, team.alias,
                                         team.alias_is_hosts, team.deadline, team.withdrawn,
                                         team.from_folder, team.pinned, team.storage_mb));
}

std::vector<Note> ContestStore::newest(Notes notes, int most) const {
    return sql_->all(read_note, "SELECT * FROM " + table_of(notes) + " ORDER BY id DESC LIMIT ?",
                     most);
}

std::int64_t ContestStore::add(Notes notes, const std::string& text) {
    return sql_->insert("INSERT INTO " + table_of(notes) + " VALUES (NULL, ?, ?)", moment_now(),
                        text);
}

bool ContestStore::remove_notice(std::int64_t id) {
    return sql_->run("DELETE FROM notices WHERE id = ?", id) > 0;
}

}  // namespace sungka::arena
