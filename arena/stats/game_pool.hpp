/// Games gathered from many runs and files, until all are in and it is known who is who.
#pragma once

#include <deque>

#include "arena/stats/tally.hpp"

namespace sungka::arena {

class GamePool {
public:
    /// The fit's time grows with the cube of their number.
    static constexpr int most_bots = 5000;

    /// The number that stands for this bot in outcomes. `identity` is empty if it is unknown.
    /// Throws InputError past `most_bots`.
    int bot(std::string_view name, std::string_view identity);

    void add(const PairOutcome& pair) { pairs_.push_back(pair); }
    void add(const GameOutcome& single) { singles_.push_back(single); }

    struct Totals {
        std::vector<std::string> names;  ///< distinct
        Tally tally;
        std::vector<std::string> namesakes;  ///< names that several bots came with
        std::int64_t unpaired = 0;           ///< games left out, as pair scoring cannot use them
        std::int64_t against_self = 0;       ///< games left out, as one bot had both seats
    };

    /// A bot of unknown identity is its namesake, if it has just one. Namesakes that stay apart
    /// are named as in "sigay@1a2b3c". A bot with no game that counts is not listed.
    Totals totals(Scoring scoring) const;

private:
    struct Bot {
        std::string name;
        std::string identity;
    };

    std::vector<Bot> bots_;
    std::unordered_map<std::string, int> numbers_;
    std::string key_;
    std::deque<PairOutcome> pairs_;
    std::deque<GameOutcome> singles_;
};

}  // namespace sungka::arena
