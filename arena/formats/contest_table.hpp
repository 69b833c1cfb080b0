/// A contest's scores, bot by bot and head to head, and the order that they give.
#pragma once

#include <map>

#include "arena/formats/encounter.hpp"
#include "arena/formats/same_play.hpp"
#include "arena/model/plan.hpp"
#include "arena/report/standings.hpp"
#include "arena/stats/opening_luck.hpp"

namespace sungka::arena {

/// Every pair counts, including the repeated pairs that the ratings leave out.
struct ContestScore {
    double points = 0;
    double at_stake = 0;
    std::int64_t margin = 0;  ///< over all the games, forfeits included

    /// From 0 to 1. Empty before the first pair.
    std::optional<double> share() const;
};

class ContestTable {
public:
    /// `plan` must be a contest's plan.
    explicit ContestTable(const Plan& plan) : plan_(plan) {}

    /// `cell` is what Tally::add returned.
    void add(const PairRecord& pair, std::optional<int> cell);

    ContestScore against(int bot, int opponent) const;

    /// By bot.
    std::vector<ContestScore> totals() const;

    /// The score, or the rating if the format says so. Ties go by the points that the tied entries
    /// took from each other, then fewer forfeits, then margin.
    std::vector<Criterion> criteria(const Standings& standings) const;

    const OpeningLuck& opening_luck() const { return opening_luck_; }
    const SamePlay& same_play() const { return same_play_; }

private:
    void count(ContestScore& score, const Encounter& own) const;

    const Plan& plan_;
    std::map<std::array<int, 2>, Encounter> encounters_;  ///< the lower bot number is first
    OpeningLuck opening_luck_;
    SamePlay same_play_;
};

/// How a contest is ranked, tie-breaks included, in a sentence or two.
std::string ranking_rule(const Plan& plan);

}  // namespace sungka::arena
