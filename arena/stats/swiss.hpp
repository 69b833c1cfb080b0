/// A Swiss as its pairs tell it: the rounds, and the table with its tie-breaks.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/stats/encounter.hpp"

namespace sungka::arena {

struct SwissRound {
    std::vector<Encounter> encounters;  ///< those that have begun, top board first
    std::optional<int> bye;             ///< known once all have begun
    bool finished = false;
};

/// A bot's line in the table. The figures rank in this order, and then the lower number does.
struct SwissLine {
    int bot = 0;
    double points = 0;    ///< 1 for an encounter won or a bye, 1/2 for one drawn
    double buchholz = 0;  ///< the opponents' points; a bye adds none
    double score = 0;     ///< the sum of its encounters' scores; a bye counts as a level one
    std::int64_t margin = 0;
    int byes = 0;
};

class Swiss {
public:
    explicit Swiss(const Plan& plan) : plan_(plan) {}

    void add(const PairRecord& pair);

    /// Those that have begun.
    const std::vector<SwissRound>& rounds() const { return rounds_; }

    /// Best first, over the finished rounds.
    std::vector<SwissLine> table() const;
    std::vector<int> ranking() const;

private:
    const Plan& plan_;
    std::vector<SwissRound> rounds_;
};

}  // namespace sungka::arena
