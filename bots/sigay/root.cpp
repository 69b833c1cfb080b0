#include "bots/sigay/root.hpp"

#include <algorithm>

namespace sungka::sigay {

template <int Width>
Root<Width>::Root(const Position& position, const Knowledge& knowledge)
    : position_(position),
      round_(position.as_last_round()),
      series_forecast_(knowledge.series_forecast),
      evaluator_(position, knowledge),
      board_(evaluator_.sower().board_of(position)) {}

template <int Width>
Iteration Root<Width>::search(Searcher<Width>& searcher, int depth) const {
    if (position_.phase() == Phase::open) return search_opening(searcher, depth);
    // Use the series forecast only late in a round: earlier scores are not accurate to one shell.
    const bool is_late = 2 * position_.shells_in_play() <= position_.rules().total_shells();
    if (is_late && series_forecast_.covers(position_)) return search_each_move(searcher, depth);
    return search_for_shells(searcher, depth);
}

template <int Width>
Iteration Root<Width>::search_for_shells(Searcher<Width>& searcher, int depth) const {
    const Move before = searcher.best_move();
    const bool exact = searcher.search(board_, depth).exact;
    if (searcher.stopped() && searcher.best_move() == before) return {};
    const int score = searcher.best_score();
    return {searcher.best_line(board_), score, final_margin(score), exact};
}

/// The two opening choices count as two moves, so depths 1 and 2 use only the static evaluation.
template <int Width>
Iteration Root<Width>::search_opening(Searcher<Width>& searcher, int depth) const {
    bool exact = true;
    Payoffs payoffs;
    for (const auto& row : races_from(round_)) {
        payoffs.emplace_back();
        for (const Position& next : row) {
            const SearchResult race =
                score_step(step_between(evaluator_.sower(), round_, next), searcher, depth - 2);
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

/// Searches every move for the shells that it will bank, and lets the series forecast choose.
template <int Width>
Iteration Root<Width>::search_each_move(Searcher<Width>& searcher, int depth) const {
    const MoveList moves = position_.legal_moves();
    std::vector<int> scores;
    std::vector<int> shells;
    bool exact = true;
    for (const Move move : moves) {
        const SearchResult result =
            score_step(evaluator_.sower().play(board_, move), searcher, depth - 1);
        scores.push_back(result.score);
        shells.push_back(shells_with(result.score));
        exact = exact && result.exact;
    }
    if (searcher.stopped()) return {};
    const std::size_t best = series_forecast_.choose(position_, shells);
    return {{moves[static_cast<int>(best)]}, scores[best], final_margin(scores[best]), exact};
}

template <int Width>
SearchResult Root<Width>::score_step(const Step<Width>& step, Searcher<Width>& searcher,
                                     int depth) const {
    const Estimate estimate = evaluator_.estimate(step.board);
    SearchResult rest{estimate.score, estimate.doubt == 0};
    if (depth > 0 && !rest.exact && !searcher.stopped()) rest = searcher.search(step.board, depth);
    return {step.gain * shell_value + (step.again ? rest.score : -rest.score), rest.exact};
}

/// The mover's store at the end of the round, to the nearest shell.
template <int Width>
int Root<Width>::shells_with(int score) const {
    const int in_play = position_.shells_in_play();
    const int share = (in_play * shell_value + score + shell_value) / (2 * shell_value);
    return position_.store(position_.mover()) + std::clamp(share, 0, in_play);
}

template <int Width>
int Root<Width>::final_margin(int score) const {
    if (!series_forecast_.covers(position_)) return margin_with(round_, score);
    return series_forecast_.margin(position_, shells_with(score)) * shell_value;
}

template class Root<16>;
template class Root<32>;

}  // namespace sungka::sigay
