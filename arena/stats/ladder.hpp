/// Which pairs would tell most about a field's ranking.
#pragma once

#include "arena/stats/tally.hpp"

namespace sungka::arena {

/// How many pairs two bots have had, under the lower number first.
using PairCounts = std::map<std::array<int, 2>, std::int64_t>;

struct LadderField {
    std::vector<double> elo;  ///< by bot: the best guess so far
    PairCounts played;
    Scoring scoring = Scoring::game;
    std::vector<int> retired;  ///< their games count, and their places are of no interest
};

/// The field as rated from `tally`. `played` includes the pairs that the tally left out, so that
/// two bots whose pairs do not count are not chosen for ever.
LadderField ladder_field(const Tally& tally, PairCounts played, std::vector<int> retired);

/// Up to `most` pairings, each the most telling given those before it. There are fewer when a
/// bot's results are needed first, and none only if fewer than two bots can play.
std::vector<std::array<int, 2>> most_telling_pairs(const LadderField& field, int most);

}  // namespace sungka::arena
