#include "bots/sigay/solver.hpp"

#include <cmath>

#include <sungka/error.hpp>

#include "bots/sigay/matrix_proof.hpp"
#include "bots/sigay/proof_table.hpp"
#include "bots/sigay/searcher.hpp"

namespace sungka::sigay {
namespace {

constexpr std::uint64_t nodes_between_reports = 50'000'000;
constexpr int nodes_for_a_guess = 100'000;

/// A "share" is how many of the shells in play the mover will get. Every search is a null-window
/// test of whether a share can be reached, which gives the most cutoffs.
template <int Width>
class Solver {
public:
    Solver(const Position& position, const Knowledge& knowledge, std::size_t table_bytes,
           const SolverProgress& progress)
        : evaluator_(position, knowledge), table_(table_bytes), progress_(progress) {}

    Solution solve(const Position& position) {
        Solution solution =
            position.phase() == Phase::open ? solve_open(position) : solve_turn(position);
        solution.nodes = nodes_;
        return solution;
    }

private:
    static double margin_for(const Position& position, double share) {
        const int shells = position.shells_in_play();
        const double with_none = margin_with(position, -shells * shell_value);
        const double with_all = margin_with(position, shells * shell_value);
        return (with_none + (with_all - with_none) * share / shells) / shell_value;
    }

    Solution solve_turn(const Position& position) {
        const Board<Width> board = evaluator_.sower().board_of(position);
        const int share = exact_share(board);
        Solution solution{.margin = margin_for(position, share)};
        for (const Move move : position.legal_moves()) {
            if (bound_after(evaluator_.sower().play(board, move), board.shells(), share) >= share) {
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
                        return bound_after(steps[row][column], shells, goal);
                    }));
        // Round away the simplex method's error, so that a draw is 0 and not 1e-15.
        const double margin = std::round(margin_for(position, best.value) * 1e9) / 1e9 + 0.0;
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
        return (board.shells() * shell_value + score + shell_value) / (2 * shell_value);
    }

    /// Finds the exact share by MTD(f): null-window tests that start from a guess.
    int exact_share(const Board<Width>& board) {
        int least = 0;
        int most = board.shells();
        int guess = guess_share(board);
        while (least < most) {
            const int goal = std::clamp(guess, least + 1, most);
            guess = bound(board, goal);
            (guess >= goal ? least : most) = guess;
        }
        return least;
    }

    /// The share of the player who makes `step`, given the share of the player to move after it.
    static int share_after(const Step<Width>& step, int shells, int next_share) {
        const int left = step.board.shells();
        const int banked = (shells - left + step.gain) / 2;
        return banked + (step.again ? next_share : left - next_share);
    }

    int bound_after(const Step<Width>& step, int shells, int goal) {
        const int with_none = share_after(step, shells, 0);
        const int next_goal = step.again ? goal - with_none : with_none - goal + 1;
        return share_after(step, shells, bound(step.board, next_goal));
    }

    /// Tests the share against `goal`. Returns a lower bound >= `goal`, or an upper bound < `goal`.
    int bound(const Board<Width>& board, int goal) {
        const int shells = board.shells();
        if (goal <= 0) return 0;
        if (goal > shells) return shells;
        if (evaluator_.is_exact(shells))
            return (shells + evaluator_.estimate(board).score / shell_value) / 2;
        Proof proof = table_.find(board);
        if (proof.least >= goal) return proof.least;
        if (proof.most < goal) return proof.most;

        const std::uint64_t nodes_before = nodes_;
        const int share = try_moves(board, goal);
        (share >= goal ? proof.least : proof.most) = share;
        table_.store(board, proof, nodes_ - nodes_before);
        return share;
    }

    /// Orders the moves. It prefers good moves, and moves that leave a small tree to prove.
    static int ordering_score(const Step<Width>& step, const Estimate& rest) {
        const int replies = step.again ? 0 : std::popcount(step.board.moves());
        return step.gain * shell_value + (step.again ? rest.score : -rest.score) -
               30 * step.board.shells() - 20 * replies;
    }

    int try_moves(const Board<Width>& board, int goal) {
        const int shells = board.shells();
        std::array<Step<Width>, Width / 2> steps;
        evaluator_.sower().play_all({&board, 1}, [&](Move move, const Step<Width>& step) {
            steps[move - 1] = step;
            if (!evaluator_.is_exact(step.board.shells())) table_.prefetch(step.board);
            if (++nodes_ % nodes_between_reports == 0 && progress_) progress_(nodes_);
        });

        // Bounds that are already in the tables may give a cutoff without a search.
        std::array<int, Width / 2> order;  // ordering score * 16 + the move
        static_assert(max_holes < 16);
        int count = 0;
        int best = 0;
        for (std::uint32_t moves = board.moves(); moves != 0;) {
            const Move move = take_move(moves);
            const Step<Width>& step = steps[move - 1];
            const int left = step.board.shells();
            const Estimate rest = evaluator_.estimate(step.board);
            const auto exact = static_cast<std::uint8_t>((left + rest.score / shell_value) / 2);
            const Proof next = rest.doubt == 0 ? Proof{exact, exact} : table_.find(step.board);
            const int least = share_after(step, shells, step.again ? next.least : next.most);
            const int most = share_after(step, shells, step.again ? next.most : next.least);
            if (least >= goal) return least;
            if (most < goal) {
                best = std::max(best, most);
                continue;
            }
            order[count++] = ordering_score(step, rest) * 16 + move;
        }

        for (; count > 0 && best < goal; --count) {
            int& next = *std::max_element(order.begin(), order.begin() + count);
            const Move move = next & 15;
            next = order[count - 1];
            best = std::max(best, bound_after(steps[move - 1], shells, goal));
        }
        return best;
    }

    Evaluator<Width> evaluator_;
    ProofTable<Width> table_;
    HashTable guesses_{1 << 20};
    const SolverProgress& progress_;
    std::uint64_t nodes_ = 0;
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
               const SolverProgress& progress) {
    require_solvable(position);
    return with_board_width(position.rules(), [&](auto width) {
        return Solver<width()>(position, knowledge, table_bytes, progress).solve(position);
    });
}

}  // namespace sungka::sigay
