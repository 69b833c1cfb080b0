#include "bots/sigay/matrix_proof.hpp"

#include <algorithm>
#include <cmath>

namespace sungka::sigay {
namespace {

constexpr double proof_tolerance = 1e-8;

/// Asks whether a payoff is at least `goal`. `slack` is how far the guesses exceed what is needed:
/// the smaller it is, the more likely the answer is no.
struct Question {
    int row = 0;
    int column = 0;
    int goal = 0;
    double slack = HUGE_VAL;
};

/// The game as the player of the columns sees it.
Cells for_column_player(const Cells& cells) {
    Cells others(cells[0].size());
    for (const auto& row : cells) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Cell& cell = row[column];
            others[column].push_back({-cell.most, -cell.least, -cell.guess});
        }
    }
    return others;
}

MixedStrategy best_by_guesses(const Cells& cells) {
    Payoffs payoffs;
    for (const auto& row : cells) {
        payoffs.emplace_back();
        for (const Cell& cell : row) payoffs.back().push_back(cell.guess);
    }
    return solve_matrix_game(payoffs);
}

/// Picks the least certain bound that is still needed to prove that `strategy` wins its value
/// against every column. The slack is infinite if none is needed.
Question next_question(const Cells& cells, const MixedStrategy& strategy) {
    Question question;
    for (int column = 0; column < std::ssize(cells[0]); ++column) {
        double proved = 0;
        double slack = -strategy.value;
        for (int row = 0; row < std::ssize(cells); ++row) {
            proved += strategy.chances[row] * cells[row][column].least;
            slack += strategy.chances[row] * cells[row][column].guess;
        }
        if (proved > strategy.value - proof_tolerance || slack >= question.slack) continue;
        for (int row = 0; row < std::ssize(cells); ++row) {
            const Cell& cell = cells[row][column];
            const int goal = cell.guess - static_cast<int>(slack + proof_tolerance);
            if (strategy.chances[row] > 0 && cell.least < goal)
                question = {row, column, goal, slack};
        }
    }
    return question;
}

}  // namespace

/// Finds both players' strategies from the guesses, and proves bounds until both strategies
/// guarantee the same value. That is then the value of the true game.
MixedStrategy prove_matrix_game(Cells cells, const Prover& prove) {
    while (true) {
        for (auto& row : cells) {
            for (Cell& cell : row) cell.guess = std::clamp(cell.guess, cell.least, cell.most);
        }
        const Cells others = for_column_player(cells);
        MixedStrategy strategy = best_by_guesses(cells);
        Question question = next_question(cells, strategy);
        const Question reply = next_question(others, best_by_guesses(others));
        if (reply.slack < question.slack) {
            question = {reply.column, reply.row, 1 - reply.goal, reply.slack};
        }
        if (std::isinf(question.slack)) return strategy;

        const int bound = prove(question.row, question.column, question.goal);
        Cell& cell = cells[question.row][question.column];
        (bound >= question.goal ? cell.least : cell.most) = bound;
    }
}

}  // namespace sungka::sigay
