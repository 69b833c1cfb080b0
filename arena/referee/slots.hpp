/// The interface through which a run's thread has pairs played and openings made.
#pragma once

#include <vector>

#include "arena/model/opening_search.hpp"
#include "arena/model/pair_job.hpp"

namespace sungka::arena {

/// Destroying it drops the pairs in play.
class Slots {
public:
    virtual ~Slots() = default;

    /// How many pairs may be submitted and not yet collected.
    virtual std::size_t capacity() const = 0;

    /// How many of those are played at the same time. On workers it changes as they come and go.
    virtual int concurrency() const = 0;

    virtual void submit(PairJob pair_job) = 0;

    /// Waits a few hundredths of a second at most. If a slot has failed, this throws its error,
    /// once the pairs that did finish have been collected.
    virtual std::vector<PairRecord> collect() = 0;

    /// A slot runs the search instead of a pair, so it takes no time from a bot. Up to `capacity`
    /// searches may be pending.
    virtual void submit_search(const OpeningSearch& search) = 0;

    /// The searches that have ended. It never waits: `collect` waits for both kinds of job.
    virtual std::vector<SearchResult> take_search_results() = 0;

    /// Drops any pairs in play, and gives the bots time to quit.
    virtual void finish() = 0;
};

}  // namespace sungka::arena
