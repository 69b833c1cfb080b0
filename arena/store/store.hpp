/// A run's file, results.sqlite: its plan, its openings, its games and its schedule's decisions.
#pragma once

#include <memory>
#include <span>

#include "arena/model/opening_search.hpp"
#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// Where and when a run was begun.
struct RunOrigin {
    std::string version;
    std::string cpu;
    std::string started;  ///< UTC, as "2026-12-25T12:00:00Z"
};

/// One connection, for one thread. A damaged file is an InputError, a full disk a MachineError.
class Store {
public:
    /// `serve` is a writer of a hosted contest, in which no other command may play.
    enum class Access { read, write, serve };

    /// Creates the file atomically. The caller holds the folder's lock, as a writer does.
    static void create(const std::string& folder, const Plan& plan);

    static std::string path_in(const std::string& folder) { return folder + "/results.sqlite"; }

    /// Throws InputError if the folder holds no run.
    static void require_run(const std::string& folder);

    /// Readers may come and go while a writer plays. A writer migrates a file of an older format,
    /// and a reader leaves it as it is.
    Store(const std::string& folder, Access access);
    ~Store();

    const Plan& plan() const { return plan_; }
    void replace_plan(const Plan& plan);

    /// For a reader: takes the plan that is stored now. References to `plan()` stay valid.
    void reload_plan();
    RunOrigin origin() const;

    /// Stores the pairs in one commit. It survives a crash at once, and a power cut after `sync`.
    void add(std::span<const PairRecord> pairs);
    void sync();

    void remove_pair(std::int64_t number);
    void remove_pairs_after(std::int64_t number);

    /// Replaces the stored plan and all stored pairs, in one commit.
    void refill(const Plan& plan, const PairSource& pairs);

    /// Copies the run in its current state into an empty folder.
    void copy_to(const std::string& folder) const;

    /// Replaces the plan, games, openings and decisions with those of such a copy, in one commit.
    void take_contents_of(const std::string& folder);

    /// 0 if there is none.
    std::int64_t last_pair_number() const;
    std::optional<PairRecord> pair(std::int64_t number) const;

    /// Valid while the store is. A reader gets the run as it was at opening, or at its latest
    /// `last_pair_number`, and no pair of a bot that is newer than its plan.
    PairSource pairs(std::int64_t first = 1) const;

    /// The balanced openings made so far, numbered from 0. Only a writer may ask for them.
    std::int64_t opening_count() const;
    FoundOpening opening(std::int64_t number) const;

    /// Appends the opening in one commit. Returns false, and stores nothing, if `key` is taken.
    bool add_opening(const FoundOpening& opening, std::uint64_t key);

    /// What an adaptive schedule decided for a batch, in its own form.
    std::optional<std::string> decision(int batch) const;
    void record_decision(int batch, const std::string& decision);
    void forget_decisions();

    /// Throws InputError if SQLite finds its own structures damaged.
    void check_integrity() const;

    /// Whether the file was copied without its write-ahead log. Opening it warns of that.
    bool is_partial_copy() const { return is_partial_copy_; }
    std::string partial_copy_note() const;

private:
    class Connection;
    friend class ContestStore;

    /// For a reader of a hosted contest: adds its versions to the plan, as entries.
    void add_versions();

    /// Call it within a transaction.
    void insert(const PairSource& pairs);

    std::vector<PairRecord> read_pairs(std::int64_t first, std::int64_t last, int count) const;
    std::string setting(const char* key) const;

    std::unique_ptr<Connection> connection_;
    Access access_;
    Plan plan_;
    bool is_partial_copy_ = false;
    mutable std::int64_t last_pair_seen_ = 0;
};

}  // namespace sungka::arena
