/// What a judge found of one move. Margins are in shells, for the player who moved. Before a game's
/// last round they are those that the game would have if it ended with that round.
#pragma once

#include <string>
#include <vector>

#include <sungka/position.hpp>

namespace sungka::arena {

struct MoveVerdict {
    int ply = 0;  ///< from 1
    Move move = 0;

    /// Never empty. It begins with `move` if that lost nothing. A proof lists every best move.
    std::vector<Move> best;

    double value = 0;    ///< the final margin under best play, before the move
    double loss = 0;     ///< how much of `value` the move gave up; never negative
    bool exact = false;  ///< proved by Sigay's solver, and not estimated
    int depth = 0;       ///< of an estimate; 0 for a proof, and if the judge does not say

    /// Whether the move deserves a mark. A small estimated loss is often only the judge's noise.
    bool is_costly() const { return loss >= (exact ? 1 : 2); }

    bool operator==(const MoveVerdict&) const = default;
};

struct GameAnalysis {
    std::string judge;                  ///< its name and effort, fit for the public to read
    std::vector<MoveVerdict> verdicts;  ///< in the order of play; some moves may have none
};

}  // namespace sungka::arena
