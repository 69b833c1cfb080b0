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

/// Works in shares: how many of the shells in play the mover will get. Every search asks only
/// whether a share can be reached, which cuts off the most.
template <int Width>
class Solver {
public:
    Solver(const Position& position, const Knowledge& knowledge, std::size_t table_bytes,
           const SolverProgress& progress)
        : judge_(position, knowledge), table_(table_bytes), progress_(progress) {}

    Solution solve(const Position& position) {
        Solution solution =
            position.phase() == Phase::open ? solve_open(position) : solve_turn(position);
        solution.nodes = nodes_;
        return solution;
    }

private:
    static double margin_for(const Position& position, double share) {
        const int shells = position.shells_in_play();
        const double with_none = margin_with(position, -shells * shell);
        const double with_all = margin_with(position, shells * shell);
        return (with_none + (with_all - with_none) * share / shells) / shell;
    }

    Solution solve_turn(const Position& position) {
        const Board<Width> board = judge_.sower().board_of(position);
        const int share = exact_share(board);
        Solution solution{.margin = margin_for(position, share)};
        for (const Move move : position.legal_moves()) {
            if (bound_after(judge_.sower().play(board, move), board.shells(), share) >= share) {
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
                const Step<Width> step = step_between(judge_.sower(), position, next);
                steps.back().push_back(step);
                cells.back().push_back(
                    {0, shells, share_after(step, shells, guess_share(step.board))});
            }
        }
        const MixedStrategy best =
            by_hole(position, prove_matrix_game(cells, [&](int row, int column, int goal) {
                        return bound_after(steps[row][column], shells, goal);
                    }));
        // The simplex method's rounding must not turn a draw into 1e-15.
        const double margin = std::round(margin_for(position, best.value) * 1e9) / 1e9 + 0.0;
        Solution solution{.margin = margin, .strategy = best.chances};
        for (const Move move : position.legal_moves()) {
            if (best.chances[move - 1] > 0) solution.moves.push_back(move);
        }
        return solution;
    }

    /// By the bot's search, in a table of its own. It only chooses which questions are asked.
    int guess_share(const Board<Width>& board) {
        int nodes_left = nodes_for_a_guess;
        Searcher<Width> searcher(judge_, guesses_,
                                 [&](int nodes) { return std::max(nodes_left -= nodes, 0); });
        int score = 0;
        for (int depth = 1; depth <= deepest; ++depth) {
            const Verdict verdict = searcher.search(board, depth);
            if (searcher.stopped()) break;
            score = verdict.score;
            if (verdict.exact) break;
        }
        return (board.shells() * shell + score + shell) / (2 * shell);
    }

    /// Closes in on the share from a guess: MTD(f).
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

    /// The share of a move's player, from the share of whoever is due after it.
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

    /// A lower bound on the share if it is at least `goal`, or else an upper bound under `goal`.
    int bound(const Board<Width>& board, int goal) {
        const int shells = board.shells();
        if (goal <= 0) return 0;
        if (goal > shells) return shells;
        if (judge_.knows(shells)) return (shells + judge_.estimate(board).score / shell) / 2;
        Proof proof = table_.find(board);
        if (proof.least >= goal) return proof.least;
        if (proof.most < goal) return proof.most;

        const std::uint64_t nodes_before = nodes_;
        const int share = try_moves(board, goal);
        (share >= goal ? proof.least : proof.most) = share;
        table_.store(board, proof, nodes_ - nodes_before);
        return share;
    }

    /// Good moves first, and of those the ones that leave a small tree to prove.
    static int promise(const Step<Width>& step, const Estimate& rest) {
        const int replies = step.again ? 0 : std::popcount(step.board.moves());
        return step.gain * shell + (step.again ? rest.score : -rest.score) -
               30 * step.board.shells() - 20 * replies;
    }

    int try_moves(const Board<Width>& board, int goal) {
        const int shells = board.shells();
        std::array<Step<Width>, Width / 2> steps;
        judge_.sower().play_all({&board, 1}, [&](Move move, const Step<Width>& step) {
            steps[move - 1] = step;
            if (!judge_.knows(step.board.shells())) table_.prefetch(step.board);
            if (++nodes_ % nodes_between_reports == 0 && progress_) progress_(nodes_);
        });

        // What is already known of the moves may settle the question with no search.
        std::array<int, Width / 2> order;  // a promise, with the move in its low bits
        int count = 0;
        int best = 0;
        for (std::uint32_t moves = board.moves(); moves != 0;) {
            const Move move = take_move(moves);
            const Step<Width>& step = steps[move - 1];
            const int left = step.board.shells();
            const Estimate rest = judge_.estimate(step.board);
            const auto exact = static_cast<std::uint8_t>((left + rest.score / shell) / 2);
            const Proof next = rest.doubt == 0 ? Proof{exact, exact} : table_.find(step.board);
            const int least = share_after(step, shells, step.again ? next.least : next.most);
            const int most = share_after(step, shells, step.again ? next.most : next.least);
            if (least >= goal) return least;
            if (most < goal) {
                best = std::max(best, most);
                continue;
            }
            order[count++] = promise(step, rest) * 16 + move;
        }

        for (; count > 0 && best < goal; --count) {
            int& next = *std::max_element(order.begin(), order.begin() + count);
            const Move move = next & 15;
            next = order[count - 1];
            best = std::max(best, bound_after(steps[move - 1], shells, goal));
        }
        return best;
    }

    Judge<Width> judge_;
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
