/// A contest's scores, bot by bot and head to head, and the order that they give.
#pragma once

#include <map>

#include "arena/model/plan.hpp"
#include "arena/stats/encounter.hpp"

namespace sungka::arena {

class Tally;

/// Unlike in the ratings, every pair counts, a repeated one too.
struct ContestScore {
    double points = 0;
    double at_stake = 0;
    std::int64_t margin = 0;  ///< over all the games, forfeits included

    /// From 0 to 1. Empty before the first pair.
    std::optional<double> share() const;
};

class ContestTable {
public:
    /// The plan is a contest's.
    explicit ContestTable(const Plan& plan) : plan_(plan) {}

    void add(const PairRecord& pair);

    ContestScore against(int bot, int opponent) const;

    /// By bot.
    std::vector<ContestScore> totals() const;

    /// Best first, by score, or in a ladder by rating. Then by the points that the level entries
    /// took from each other, fewer forfeits, margin, and the entrants' order, which is drawn by
    /// lot.
    std::vector<int> ranking(const Tally& tally) const;

private:
    void count(ContestScore& score, const Encounter& own) const;

    const Plan& plan_;
    std::map<std::array<int, 2>, Encounter> encounters_;  ///< under the lower number first
};

/// Whether the bot is an entrant of a contest that nobody handed in.
bool is_house_bot(const Plan& plan, int bot);

}  // namespace sungka::arena
