/// The simultaneous opening as a zero-sum matrix game.
#pragma once

#include <functional>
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

/// The mover's best strategy in phase `open`, with a chance for each hole. `value_after` gives the
/// mover's payoff for the position after each possible race.
MixedStrategy solve_opening(const Position& position,
                            const std::function<double(const Position&)>& value_after);

}  // namespace sungka::sigay
