/// The simultaneous opening as a zero-sum matrix game.
#pragma once

#include <vector>

#include <sungka/position.hpp>
#include <sungka/random.hpp>

namespace sungka::sigay {

/// What the player who picks the row wins, by row and then column.
using Payoffs = std::vector<std::vector<double>>;

struct MixedStrategy {
    double value = 0;
    std::vector<double> chances;

    /// An index into `chances`.
    int draw(Random& random) const;
};

/// The row player's best strategy.
MixedStrategy solve_matrix_game(const Payoffs& payoffs);

/// The position after each race of phase `open`, by the mover's choice and then the other's.
std::vector<std::vector<Position>> races_from(const Position& position);

/// Turns a chance for each row of `races_from` into one for each hole.
MixedStrategy by_hole(const Position& position, const MixedStrategy& by_row);

}  // namespace sungka::sigay
