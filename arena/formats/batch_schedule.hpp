/// A schedule that depends on the results, one batch of pairings at a time.
#pragma once

#include <map>

#include "arena/formats/results.hpp"
#include "arena/formats/schedule.hpp"

namespace sungka::arena {

/// How many pairs two bots have had. The key has the lower bot number first.
using PairCounts = std::map<std::array<int, 2>, std::int64_t>;

/// What a format knows when it decides a batch. `results` has every earlier pair.
struct BatchInput {
    const Results& results;
    const PairCounts& played;
    std::int64_t pairs = 0;
    int batches = 0;
};

std::vector<Pairing> pairings_of(const std::vector<std::array<int, 2>>& opponents);

/// Decides a batch when the previous one has ended, and stores it before any of it is played. A
/// batch that is in the store is read back, and only a retired bot's unplayed pairs are decided
/// again.
/// A contest's house games come first, as batch 0.
class BatchSchedule : public Schedule {
public:
    /// Returns the entrants and options of each pairing, or nothing at the end of the run.
    using Decide = std::vector<Pairing> (*)(const BatchInput&);

    /// Each batch is played through `passes` times. Every pairing sets the options `option_names`.
    BatchSchedule(Store& store, Decide decide, std::int64_t passes = 1,
                  std::vector<std::string> option_names = {});

    Step next() override;

    /// `results` must stay valid until the next call of `next`.
    void add_result(const PairRecord& pair, const Results& results) override;

    void on_field_change() override;

private:
    bool open_batch();
    std::vector<Pairing> fresh_batch() const;

    /// Whether the pairing that is `ahead` places after the next has a retired bot and is unplayed.
    bool is_stale(std::int64_t ahead) const;

    /// Returns false if too few bots are left to make new pairings.
    bool replace_stale_pairings();

    Store& store_;
    Decide decide_;
    std::int64_t passes_;
    std::vector<std::string> option_names_;
    std::vector<bool> is_retired_;  ///< by bot

    Results no_results_;
    const Results* results_ = &no_results_;
    PairCounts played_;
    std::int64_t given_ = 0;
    std::int64_t counted_ = 0;

    int batches_ = 0;
    std::vector<Pairing> batch_;
    std::int64_t passes_of_batch_ = 0;
    std::int64_t given_of_batch_ = 0;
};

}  // namespace sungka::arena
