/// The one loop that joins schedule, slots and store.
#pragma once

#include <map>
#include <stop_token>

#include "arena/referee/slots.hpp"
#include "arena/schedule/balanced_openings.hpp"
#include "arena/schedule/schedule.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

/// Called on the loop's thread. Nothing reaches it that is not yet committed.
class RunObserver {
public:
    virtual ~RunObserver() = default;

    /// A pair was played just now. Pairs come in the order in which they end.
    virtual void on_pair(const PairRecord& pair) = 0;

    /// Many times a second.
    virtual void on_tick(const Results& results) = 0;
};

/// A new run and a resumed one are the same to it: a pair that is stored is not played.
class RunLoop {
public:
    /// `open_slots` is called when the first pair has to be played, if any has.
    using SlotsOpener = std::function<std::unique_ptr<Slots>()>;

    RunLoop(Store& store, Schedule& schedule, SlotsOpener open_slots,
            std::vector<RunObserver*> observers);

    /// Throws Stopped if it is asked to stop. However it ends, `results` then holds what is stored.
    void run(const std::stop_token& stop);

    const Results& results() const { return results_; }

private:
    void play(const std::stop_token& stop);
    bool has_room() const;
    void hand_out(const Pairing& pairing);
    void submit_ready_pairs();
    void submit_searches();
    void collect(const std::stop_token& stop);
    void commit(std::vector<PairRecord> pairs);
    void tell_in_order();

    Store& store_;
    Schedule& schedule_;
    SlotsOpener open_slots_;
    std::vector<RunObserver*> observers_;
    Results results_;
    std::optional<Openings> openings_;
    std::optional<BalancedOpenings> balanced_;  ///< in place of `openings_`
    std::unique_ptr<Slots> slots_;

    const std::int64_t last_stored_before_;
    std::int64_t handed_out_ = 0;
    std::int64_t told_ = 0;
    std::size_t in_play_ = 0;  ///< those in `unsubmitted_` too

    /// Pairs that wait for their opening to be made, by its number and then their own.
    std::map<std::pair<std::int64_t, std::int64_t>, Pairing> unsubmitted_;
    std::map<std::int64_t, PairRecord> early_;  ///< stored, but an earlier pair is still in play
    std::optional<std::chrono::steady_clock::time_point> sync_due_;
};

}  // namespace sungka::arena
