/// Solves a matrix game whose payoffs are slow to compute, by proving only the bounds that it
/// needs.
#pragma once

#include <functional>
#include <vector>

#include "engine/matrix_game.hpp"

namespace sungka::sigay {

/// Bounds on an integer payoff, and a guess. A good guess saves work; a bad one does not change the
/// result.
struct Cell {
    int least;
    int most;
    int guess;
};

using Cells = std::vector<std::vector<Cell>>;

/// Tests a payoff against `goal`. Returns a lower bound >= `goal`, or an upper bound < `goal`.
using Prover = std::function<int(int row, int column, int goal)>;

MixedStrategy prove_matrix_game(Cells cells, const Prover& prove);

}  // namespace sungka::sigay
