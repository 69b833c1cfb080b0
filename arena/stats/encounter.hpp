/// The pairs that two bots play in one round of a Swiss or a knockout.
#pragma once

#include "arena/model/records.hpp"
#include "arena/model/scoring.hpp"

namespace sungka::arena {

struct Encounter {
    std::array<int, 2> bots{};
    std::int64_t pairs = 0;  ///< played so far

    /// A win is 1 and a draw 1/2, of games or of pairs as the scoring has it. A pair with a game
    /// that both forfeited gives nothing.
    std::array<double, 2> scores{};

    std::int64_t margin = 0;  ///< the first bot's, over all the games

    /// `pair` is one of these two bots', in either order.
    void add(const PairRecord& pair, Scoring scoring);

    bool holds(int bot) const { return bots[0] == bot || bots[1] == bot; }

    /// The same, with `bot` as the first.
    Encounter seen_by(int bot) const;
};

}  // namespace sungka::arena
