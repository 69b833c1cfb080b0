/// Games gathered from many runs and files, kept until all are read and their bots are identified.
#pragma once

#include <deque>

#include "arena/stats/roster.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {

/// The bots of an outcome are indices into the list of seen bots that `totals` is given.
class GamePool {
public:
    void add(const PairOutcome& pair) { pairs_.push_back(pair); }
    void add(const GameOutcome& single) { singles_.push_back(single); }

    struct Totals {
        std::vector<std::string> names;  ///< distinct
        Tally tally;
        Roster roster;
        std::int64_t unpaired = 0;      ///< games left out because pair scoring cannot use them
        std::int64_t against_self = 0;  ///< games left out because one bot had both seats
    };

    /// A bot with no game that counts is not listed.
    Totals totals(Scoring scoring, const std::vector<SeenBot>& seen,
                  const RosterOptions& options) const;

private:
    Opponents who_met(std::size_t bots) const;

    std::deque<PairOutcome> pairs_;
    std::deque<GameOutcome> singles_;
};

}  // namespace sungka::arena
