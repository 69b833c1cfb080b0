/// The store of a hosted contest: a run's file with further tables.
///
/// The run's plan holds only the house bots. Versions are rows that are only appended, and its
/// games are the ladder's, so the commands that read a run read the ladder.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <vector>

#include "arena/model/hosted_records.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

/// Any thread may call it. Every failure is a MachineError. A commit survives a crash at once, and
/// a power cut after `make_durable`.
class ContestStore {
public:
    explicit ContestStore(const std::string& folder);
    ~ContestStore();

    /// Other threads wait until the lock is released.
    std::unique_lock<std::recursive_mutex> lock() const;

    /// All that `work` stores is one commit, and no other thread comes between. Calls may nest.
    void commit(const std::function<void()>& work);

    /// Keeps no other thread waiting.
    void make_durable() const;

    /// Moves the write-ahead log into the file.
    void checkpoint();

    RunOrigin origin() const;
    Plan plan() const;
    void replace_plan(const Plan& plan);

    /// Counters begin at 0.
    std::int64_t counter(const std::string& name) const;
    void set_counter(const std::string& name, std::int64_t value);
    std::int64_t next_of(const std::string& counter_name);

    // contest_people.cpp
    std::vector<Person> people() const;
    std::vector<Person> members(int team) const;
    std::optional<Person> person(const std::string& id) const;
    std::optional<Person> person_with_token(const std::string& token) const;
    void put(const Person& person);

    std::vector<Team> teams() const;
    Team team(int id) const;

    /// A new team has the id 0. Returns its id.
    int put(const Team& team);

    enum class Notes { notices, acts };
    std::vector<Note> newest(Notes notes, int most) const;
    std::int64_t add(Notes notes, const std::string& text);
    bool remove_notice(std::int64_t id);

    // contest_uploads.cpp
    std::vector<Upload> uploads_of(int team) const;
    std::optional<int> team_of_upload(std::int64_t id) const;

    /// A new upload has the id 0. Returns its id.
    std::int64_t put(const Upload& upload);

    /// `checks` is a JSON object.
    struct Report {
        std::string checks = R"({"checks":[]})";
        ContestEntry entry;
    };
    Report report_on(std::int64_t upload) const;
    void put_report(std::int64_t upload, const Report& report);

    std::vector<Version> versions_of(int team) const;
    std::optional<Version> version(int bot) const;
    int bot_count() const;
    Entrant entrant(int bot) const;

    /// Adds the version, or replaces its program. `entry.id` is the entrant's name.
    void put(const Version& version, const Entrant& entrant, const ContestEntry& entry);
    void release(int bot, Moment time);

    // contest_games.cpp
    /// The moves are left out for a final, whose own run has them. Returns false, and stores
    /// nothing, if that number is taken.
    bool add(const PairRow& row, const PairRecord& pair);
    std::optional<PairRow> pair_row(std::int64_t number) const;
    PairRecord pair(const PairRow& row) const;

    struct PairQuery {
        PairKind kind = PairKind::ladder;
        std::optional<int> bot;
        std::int64_t first = 1;  ///< pair numbers
        std::int64_t last = INT64_MAX;
    };

    /// Newest first, until `visit` returns false.
    void for_each_pair(const PairQuery& query,
                       const std::function<bool(const PairRow&)>& visit) const;
    std::int64_t count_pairs_of_final(int number) const;
    std::vector<PairRow> ladder_pairs_after(std::int64_t order, int most) const;

    /// A team has a pool of logs for its ladder and practice, and one for each final. The oldest of
    /// a full pool are dropped.
    void add_log(const PairRow& row, int leg, int side, int team, const std::string& text);

    /// Empty if it has been dropped.
    std::optional<std::string> log(std::int64_t game, int side) const;

    /// As JSON.
    std::optional<std::string> analysis(std::int64_t game, int side) const;
    void put_analysis(std::int64_t game, int side, const std::string& json);

    // contest_play.cpp
    /// As in Store, for one stream of openings.
    std::int64_t opening_count(const std::string& stream) const;
    FoundOpening opening(const std::string& stream, std::int64_t number) const;
    bool add_opening(const std::string& stream, const FoundOpening& opening, std::uint64_t key);

    std::vector<MilestoneTry> milestone_tries_of(int team) const;
    void put(const MilestoneTry& attempt);
    std::vector<int> teams_with_program(const std::string& program_key) const;

    std::optional<Practice> practice(std::int64_t id) const;
    std::vector<Practice> newest_practice_of(int team, int most) const;
    std::vector<Practice> unplayed_practice() const;
    std::int64_t put(const Practice& practice);

    /// By bot. The last fit is kept, so that a restart need not wait for one.
    std::vector<RatedBot> ratings() const;
    void put_ratings(const std::vector<RatedBot>& ratings);

    // contest_finals.cpp
    /// Newest first.
    std::vector<Final> finals() const;
    int put(const Final& final);
    std::vector<FinalEntry> entries_of(int final) const;
    void put_entries(int final, const std::vector<FinalEntry>& entries);

    /// Records who is in which team now. The other gives those teams, by the people's ids.
    void note_members_of(int final);
    std::map<std::string, int> members_of(int final) const;

    /// JSON objects.
    struct FinalResults {
        std::string for_host = "{}";
        std::string for_public = "{}";
    };
    FinalResults results_of(int final) const;
    void put_results(int final, const FinalResults& results);

private:
    class Sql;

    Store store_;
    std::unique_ptr<Sql> sql_;
};

}  // namespace sungka::arena
