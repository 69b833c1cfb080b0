#include "bots/sigay/proof_search.hpp"

namespace sungka::sigay {

double margin_with_share(const Position& position, double share) {
    const int shells = position.shells_in_play();
    const double with_none = margin_with(position, -shells * shell_value);
    const double with_all = margin_with(position, shells * shell_value);
    return (with_none + (with_all - with_none) * share / shells) / shell_value;
}

template <int Width>
int ProofSearch<Width>::exact_share(const Board<Width>& board, int guess) {
    int least = 0;
    int most = board.shells();
    while (least < most) {
        const int goal = std::clamp(guess, least + 1, most);
        guess = bound(board, goal);
        (guess >= goal ? least : most) = guess;
    }
    return least;
}

template <int Width>
int ProofSearch<Width>::bound_after(const Step<Width>& step, int shells, int goal) {
    const int with_none = share_after(step, shells, 0);
    const int next_goal = step.again ? goal - with_none : with_none - goal + 1;
    return share_after(step, shells, bound(step.board, next_goal));
}

template <int Width>
int ProofSearch<Width>::bound(const Board<Width>& board, int goal) {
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
template <int Width>
int ProofSearch<Width>::ordering_score(const Step<Width>& step, const Estimate& rest) {
    const int replies = step.again ? 0 : std::popcount(step.board.moves());
    return step.gain * shell_value + (step.again ? rest.score : -rest.score) -
           30 * step.board.shells() - 20 * replies;
}

template <int Width>
int ProofSearch<Width>::try_moves(const Board<Width>& board, int goal) {
    const int shells = board.shells();
    std::array<Step<Width>, Width / 2> steps;
    std::uint32_t moves = 0;
    int best = 0;
    evaluator_.sower().play_all({&board, 1}, [&](Move move, const Step<Width>& step) {
        ++nodes_;
        // Most moves of a proof about all the shells fail like this, with no look at a table.
        if (goal == shells && !step.again && evaluator_.sower().reaches_store(step.board)) {
            best = shells - 1;
            return;
        }
        steps[move - 1] = step;
        moves |= 1U << (move - 1);
        if (!evaluator_.is_exact(step.board.shells())) table_.prefetch(step.board);
    });
    if (nodes_ >= next_report_) {
        next_report_ += nodes_between_reports_;
        if (progress_) progress_(nodes_);
    }

    // Bounds that are already in the tables may give a cutoff without a search.
    std::array<int, Width / 2> order;  // ordering score * 16 + the move
    static_assert(max_holes < 16);
    int count = 0;
    while (moves != 0) {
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

template class ProofSearch<16>;
template class ProofSearch<32>;

}  // namespace sungka::sigay
