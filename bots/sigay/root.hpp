/// The search at the root: one iteration over the moves of the position that Sigay must play.
#pragma once

#include <vector>

#include "bots/sigay/searcher.hpp"
#include "engine/matrix_game.hpp"

namespace sungka::sigay {

struct Iteration {
    std::vector<Move> line;  ///< starts with the best move, or the likeliest opening choice
    int score = 0;           ///< for the round, as in `Estimate`
    int margin = 0;          ///< for the whole game, in hundredths
    bool exact = true;
    MixedStrategy opening;  ///< only in phase `open`
};

template <int Width>
class Root {
public:
    Root(const Position& position, const Knowledge& knowledge);

    const Evaluator<Width>& evaluator() const { return evaluator_; }

    /// If the search is stopped early, `line` is empty unless it has found a new best move.
    Iteration search(Searcher<Width>& searcher, int depth) const;

    /// The score of a step, for the player who makes it.
    SearchResult score_step(const Step<Width>& step, Searcher<Width>& searcher, int depth) const;

private:
    Iteration search_for_shells(Searcher<Width>& searcher, int depth) const;
    Iteration search_opening(Searcher<Width>& searcher, int depth) const;
    Iteration search_each_move(Searcher<Width>& searcher, int depth) const;
    int shells_with(int score) const;
    int final_margin(int score) const;

    Position position_;

    /// The position with this round as the last. The search stops there, because a new round would
    /// empty the stores.
    Position round_;
    const SeriesForecast& series_forecast_;
    Evaluator<Width> evaluator_;
    Board<Width> board_;
};

}  // namespace sungka::sigay
