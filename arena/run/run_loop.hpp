/// The one loop that joins schedule, slots and store.
#pragma once

#include <map>
#include <set>
#include <stop_token>

#include "arena/formats/schedule.hpp"
#include "arena/openings/balanced_openings.hpp"
#include "arena/referee/slots.hpp"
#include "arena/run/run_observer.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

/// New and resumed runs work the same way: a pair that is already stored is not played again.
class RunLoop {
public:
    /// `open_slots` is called when the first pair has to be played, and never if none has.
    using SlotsOpener = std::function<std::unique_ptr<Slots>()>;

    RunLoop(Store& store, SlotsOpener open_slots, RunObserver& observer);

    /// Plays until the schedule is done, and returns true. Returns false as soon as no pair is in
    /// play and `wants_pause` says so; it may then be called again. Throws Stopped on request.
    bool run(const std::stop_token& stop, const std::function<bool()>& wants_pause = {});

    /// Call it between two calls of `run`, when the stored plan has gained or retired bots.
    void on_field_change();

    /// After `run` has thrown, or in place of it: adds the stored pairs that it did not reach to
    /// the results. The loop cannot run after that.
    void count_remaining_pairs();

    const Results& results() const { return results_; }

private:
    bool play(const std::stop_token& stop, const std::function<bool()>& wants_pause);
    void count(const PairRecord& pair);
    bool has_room() const;
    void hand_out(const Pairing& pairing);
    void submit_ready_pairs();
    void submit_searches();
    void collect(const std::stop_token& stop);
    void commit(std::vector<PairRecord> pairs);
    void count_in_order();

    Store& store_;
    std::unique_ptr<Schedule> schedule_;
    SlotsOpener open_slots_;
    RunObserver& observer_;
    Results results_;
    std::optional<Openings> openings_;
    std::optional<BalancedOpenings> balanced_;  ///< in place of `openings_`
    std::unique_ptr<Slots> slots_;

    const std::int64_t last_stored_before_;
    std::int64_t handed_out_ = 0;
    std::int64_t counted_ = 0;
    std::size_t in_play_ = 0;  ///< includes those in `unsubmitted_`

    /// Pairs that wait for their opening to be made, by opening number and then pair number.
    std::map<std::pair<std::int64_t, std::int64_t>, Pairing> unsubmitted_;
    std::map<std::int64_t, PairRecord> early_;  ///< stored, but an earlier pair is still in play
    std::set<std::int64_t>
        skipped_;  ///< pairs of `early_` that only hold the place of an unplayed one
    std::optional<std::chrono::steady_clock::time_point> sync_due_;
};

}  // namespace sungka::arena
