#include "bots/sigay/root.hpp"

#include <algorithm>

namespace sungka::sigay {

template <int Width>
Root<Width>::Root(const Position& position, const Knowledge& knowledge)
    : position_(position),
      round_(position.as_last_round()),
      outlook_(knowledge.outlook),
      judge_(position, knowledge),
      board_(judge_.sower().board_of(position)) {}

template <int Width>
Pass Root<Width>::search(Searcher<Width>& searcher, int depth) const {
    if (position_.phase() == Phase::open) return search_opening(searcher, depth);
    // On a fuller board the scores are too rough to tell one shell from the next.
    const bool is_late = 2 * position_.shells_in_play() <= position_.rules().total_shells();
    if (is_late && outlook_.covers(position_)) return search_each_move(searcher, depth);
    return search_for_shells(searcher, depth);
}

template <int Width>
Pass Root<Width>::search_for_shells(Searcher<Width>& searcher, int depth) const {
    const Move before = searcher.best_move();
    const bool exact = searcher.search(board_, depth).exact;
    if (searcher.stopped() && searcher.best_move() == before) return {};
    const int score = searcher.best_score();
    return {searcher.best_line(board_), score, final_margin(score), exact};
}

/// The two choices count as two moves, so the first passes only judge the races.
template <int Width>
Pass Root<Width>::search_opening(Searcher<Width>& searcher, int depth) const {
    bool exact = true;
    Payoffs payoffs;
    for (const auto& row : races_from(round_)) {
        payoffs.emplace_back();
        for (const Position& next : row) {
            const Verdict race =
                after(step_between(judge_.sower(), round_, next), searcher, depth - 2);
            payoffs.back().push_back(race.score);
            exact = exact && race.exact;
        }
    }
    if (searcher.stopped()) return {};
    const MixedStrategy mix = by_hole(round_, solve_matrix_game(payoffs));
    const auto likeliest = std::ranges::max_element(mix.chances) - mix.chances.begin();
    const int score = static_cast<int>(mix.value);
    return {{static_cast<Move>(likeliest + 1)}, score, final_margin(score), exact, mix};
}

/// Finds what each move will bank if both players then play for shells, and asks the outlook.
template <int Width>
Pass Root<Width>::search_each_move(Searcher<Width>& searcher, int depth) const {
    const MoveList moves = position_.legal_moves();
    std::vector<int> scores;
    std::vector<int> shells;
    bool exact = true;
    for (const Move move : moves) {
        const Verdict verdict = after(judge_.sower().play(board_, move), searcher, depth - 1);
        scores.push_back(verdict.score);
        shells.push_back(shells_with(verdict.score));
        exact = exact && verdict.exact;
    }
    if (searcher.stopped()) return {};
    const std::size_t best = outlook_.choose(position_, shells);
    return {{moves[static_cast<int>(best)]}, scores[best], final_margin(scores[best]), exact};
}

/// What a step is worth to its player.
template <int Width>
Verdict Root<Width>::after(const Step<Width>& step, Searcher<Width>& searcher, int depth) const {
    const Estimate estimate = judge_.estimate(step.board);
    Verdict rest{estimate.score, estimate.doubt == 0};
    if (depth > 0 && !rest.exact && !searcher.stopped()) rest = searcher.search(step.board, depth);
    return {step.gain * shell + (step.again ? rest.score : -rest.score), rest.exact};
}

/// The mover's store at the end of the round, to the nearest shell.
template <int Width>
int Root<Width>::shells_with(int score) const {
    const int in_play = position_.shells_in_play();
    const int share = (in_play * shell + score + shell) / (2 * shell);
    return position_.store(position_.mover()) + std::clamp(share, 0, in_play);
}

template <int Width>
int Root<Width>::final_margin(int score) const {
    if (!outlook_.covers(position_)) return margin_with(round_, score);
    return outlook_.margin(position_, shells_with(score)) * shell;
}

template class Root<16>;
template class Root<32>;

}  // namespace sungka::sigay
