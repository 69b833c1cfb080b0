#include "bots/sigay/solver.hpp"

#include <cmath>

#include <sungka/error.hpp>

#include "bots/sigay/matrix_proof.hpp"
#include "bots/sigay/proof_search.hpp"
#include "bots/sigay/searcher.hpp"

namespace sungka::sigay {
namespace {

constexpr int nodes_for_a_guess = 100'000;

template <int Width>
class Solver {
public:
    Solver(const Position& position, const Knowledge& knowledge, std::size_t table_bytes,
           const SolverProgress& progress, std::uint64_t nodes_between_reports)
        : evaluator_(position, knowledge),
          proofs_(evaluator_, table_bytes, nodes_between_reports, [&](std::uint64_t nodes) {
              if (progress) progress(nodes, bounds_of(position));
          }) {}

    Solution solve(const Position& position) {
        Solution solution =
            position.phase() == Phase::open ? solve_open(position) : solve_turn(position);
        solution.nodes = proofs_.nodes();
        return solution;
    }

private:
    std::optional<MarginBounds> bounds_of(const Position& position) const {
        if (position.phase() == Phase::open) return {};
        const Proof proof = proofs_.proved(evaluator_.sower().board_of(position));
        return MarginBounds{margin_with_share(position, proof.least),
                            margin_with_share(position, proof.most)};
    }

    Solution solve_turn(const Position& position) {
        const Board<Width> board = evaluator_.sower().board_of(position);
        const int share = proofs_.exact_share(board, guess_share(board));
        Solution solution{.margin = margin_with_share(position, share)};
        for (const Move move : position.legal_moves()) {
            if (proofs_.bound_after(evaluator_.sower().play(board, move), board.shells(), share) >=
                share) {
                solution.moves.push_back(move);
            }
        }
        return solution;
    }

    Solution solve_open(const Position& position) {
        const int shells = position.shells_in_play();
        std::vector<std::vector<Step<Width>>> steps;
        Cells cells;
        for (const auto& row : races_from(position)) {
            steps.emplace_back();
            cells.emplace_back();
            for (const Position& next : row) {
                const Step<Width> step = step_between(evaluator_.sower(), position, next);
                steps.back().push_back(step);
                cells.back().push_back(
                    {0, shells, share_after(step, shells, guess_share(step.board))});
            }
        }
        const MixedStrategy best =
            by_hole(position, prove_matrix_game(cells, [&](int row, int column, int goal) {
                        return proofs_.bound_after(steps[row][column], shells, goal);
                    }));
        // Round away the simplex method's error, so that a draw is 0 and not 1e-15.
        const double margin = std::round(margin_with_share(position, best.value) * 1e9) / 1e9 + 0.0;
        Solution solution{.margin = margin, .strategy = best.chances};
        for (const Move move : position.legal_moves()) {
            if (best.chances[move - 1] > 0) solution.moves.push_back(move);
        }
        return solution;
    }

    /// Estimates the share with the bot's search. A wrong guess only makes the proof slower.
    int guess_share(const Board<Width>& board) {
        int nodes_left = nodes_for_a_guess;
        Searcher<Width> searcher(evaluator_, guesses_,
                                 [&](int nodes) { return std::max(nodes_left -= nodes, 0); });
        int score = 0;
        for (int depth = 1; depth <= max_depth; ++depth) {
            const SearchResult result = searcher.search(board, depth);
            if (searcher.stopped()) break;
            score = result.score;
            if (result.exact) break;
        }
        return share_for(board.shells(), score);
    }

    Evaluator<Width> evaluator_;
    ProofSearch<Width> proofs_;
    HashTable guesses_{1 << 20};
};

}  // namespace

void require_solvable(const Position& position) {
    if (position.over()) throw InputError("the game is over, so there is nothing to solve");
    if (position.round() < position.rules().rounds) {
        throw InputError("only the last round of a game can be solved; add rounds=" +
                         std::to_string(position.round()) + " to the rules");
    }
}

Solution solve(const Position& position, const Knowledge& knowledge, std::size_t table_bytes,
               const SolverProgress& progress, std::uint64_t nodes_between_reports) {
    require_solvable(position);
    return with_board_width(position.rules(), [&](auto width) {
        return Solver<width()>(position, knowledge, table_bytes, progress, nodes_between_reports)
            .solve(position);
    });
}

}  // namespace sungka::sigay
