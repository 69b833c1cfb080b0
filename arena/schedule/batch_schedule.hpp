/// The schedules that follow the results: Swiss, knockout, ladder and tuning.
#pragma once

#include "arena/schedule/schedule.hpp"
#include "arena/stats/ladder.hpp"

namespace sungka::arena {

/// What a format may go by when it decides a batch. Every earlier pair has been told.
struct SoFar {
    const Results& results;
    const PairCounts& played;
    std::int64_t pairs = 0;
    int batches = 0;
};

/// Decides a batch when the last has ended, and stores it before any of it is played. A batch
/// that is in the store is read back, and only a retired bot's unplayed pairs are decided again.
class BatchSchedule : public Schedule {
public:
    /// Gives the entrants and options of each pairing, or nothing at the end of the run.
    using Decide = std::vector<Pairing> (*)(const SoFar&);

    /// Each batch is played through `passes` times. A contest's house games come first, as batch 0.
    BatchSchedule(Store& store, Decide decide, std::int64_t passes);

    Step next() override;

    /// `results` must last until the next call of `next`.
    void tell(const PairRecord& pair, const Results& results) override;

private:
    bool open_batch();
    std::vector<Pairing> fresh_batch() const;

    /// Returns whether the batch had a pair to replace.
    bool replace_pairs_of_the_retired();

    Store& store_;
    Decide decide_;
    std::int64_t passes_;

    const Results no_results_;
    const Results* results_ = &no_results_;
    PairCounts played_;
    std::int64_t given_ = 0;
    std::int64_t told_ = 0;

    int batches_ = 0;
    std::vector<Pairing> batch_;
    std::int64_t passes_of_batch_ = 0;
    std::int64_t given_of_batch_ = 0;
    bool is_held_up_ = false;
};

}  // namespace sungka::arena
