/// The simultaneous opening as a zero-sum matrix game. Not part of the SDK.
#pragma once

#include <vector>

#include <sungka/position.hpp>
#include <sungka/random.hpp>

namespace sungka {

/// What the row player wins: `payoffs[row][column]`.
using Payoffs = std::vector<std::vector<double>>;

struct MixedStrategy {
    double value = 0;
    std::vector<double> chances;

    /// Draws a random index, with the probabilities in `chances`.
    int draw(Random& random) const;
};

/// The row player's best strategy.
MixedStrategy solve_matrix_game(const Payoffs& payoffs);

/// The position after each opening race: `races[mover's choice][opponent's choice]`.
std::vector<std::vector<Position>> races_from(const Position& position);

/// Converts probabilities by row of `races_from` to probabilities by hole.
MixedStrategy by_hole(const Position& position, const MixedStrategy& by_row);

/// An opening choice, judged against the opponent's best mixed strategy.
struct ChoiceValue {
    double value = 0;  ///< of the game
    double loss = 0;

    /// The choices that lose nothing. The first is the one judged, or else the likeliest.
    std::vector<Move> best;
};

/// `payoffs` has the mover's margin after each of `races_from(position)`.
ChoiceValue judge_choice(const Position& position, const Payoffs& payoffs, Move choice);

}  // namespace sungka
