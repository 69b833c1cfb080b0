/// One pass over the moves of the position that Sigay was asked about.
#pragma once

#include <vector>

#include "bots/sigay/matrix_game.hpp"
#include "bots/sigay/searcher.hpp"

namespace sungka::sigay {

struct Pass {
    std::vector<Move> line;  ///< begins with the best move, or the likeliest of an opening
    int score = 0;           ///< for the round, as in `Estimate`
    int margin = 0;          ///< for the whole game, in hundredths
    bool exact = true;
    MixedStrategy opening;  ///< in phase `open` alone
};

template <int Width>
class Root {
public:
    Root(const Position& position, const Knowledge& knowledge);

    const Judge<Width>& judge() const { return judge_; }

    /// A pass that was stopped on the way has a line only if that can be trusted.
    Pass search(Searcher<Width>& searcher, int depth) const;

private:
    Pass search_for_shells(Searcher<Width>& searcher, int depth) const;
    Pass search_opening(Searcher<Width>& searcher, int depth) const;
    Pass search_each_move(Searcher<Width>& searcher, int depth) const;
    Verdict after(const Step<Width>& step, Searcher<Width>& searcher, int depth) const;
    int shells_with(int score) const;
    int final_margin(int score) const;

    Position position_;

    /// A new round would empty the stores, so the search ends with this one.
    Position round_;
    const Outlook& outlook_;
    Judge<Width> judge_;
    Board<Width> board_;
};

}  // namespace sungka::sigay
