/// Solves a matrix game whose payoffs are dear to prove, by proving no more than its value needs.
#pragma once

#include <functional>
#include <vector>

#include "bots/sigay/matrix_game.hpp"

namespace sungka::sigay {

/// A whole payoff. A good guess saves work, and a bad one cannot change the result.
struct Cell {
    int least;
    int most;
    int guess;
};

using Cells = std::vector<std::vector<Cell>>;

/// A lower bound on a payoff if it is at least `goal`, or else an upper bound under `goal`.
using Prover = std::function<int(int row, int column, int goal)>;

MixedStrategy prove_matrix_game(Cells cells, const Prover& prove);

}  // namespace sungka::sigay
