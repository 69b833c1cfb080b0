/// Chooses the pairs that give the most information about a field's ranking.
#pragma once

#include "arena/formats/batch_schedule.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {

/// The bots that the choice takes into account. All fields but `bots` number them from 0.
struct LadderField {
    std::vector<int> bots;    ///< their numbers in the run
    std::vector<double> elo;  ///< by bot: the best guess so far
    PairCounts played;
    Scoring scoring = Scoring::game;
    std::vector<int> retired;  ///< their games count, but their ranks do not matter
};

/// The field as rated from `tally`. `played` includes the pairs that the tally left out, so that
/// two bots whose pairs do not count are not chosen for ever. `retired` is in the order of
/// retirement. The longest-retired of many are left out, with their games.
LadderField ladder_field(const Tally& tally, const PairCounts& played,
                         const std::vector<int>& retired);

/// Up to `most` pairings, each the most informative given those before it. There are fewer when a
/// bot's results are needed first, and none only if fewer than two bots can play.
std::vector<std::array<int, 2>> most_informative_pairs(const LadderField& field, int most);

}  // namespace sungka::arena
