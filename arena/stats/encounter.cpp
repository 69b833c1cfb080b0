#include "arena/stats/encounter.hpp"

#include "arena/stats/tally.hpp"

namespace sungka::arena {

void Encounter::add(const PairRecord& pair, Scoring scoring) {
    ++pairs;
    PairOutcome outcome = outcome_of(pair);
    for (GameOutcome& game : outcome.games) {
        game.bots = game.bots[0] == bots[0] ? std::array{0, 1} : std::array{1, 0};
    }
    // A Tally of this pair alone, so that a format and the ratings never score it differently.
    const auto cell = Tally(2, scoring, false).add(outcome);
    if (!cell) return;
    const double at_stake = scoring == Scoring::game ? 2 : 1;
    scores[0] += at_stake * *cell / 4;
    scores[1] += at_stake * (4 - *cell) / 4;
    for (const GameOutcome& game : outcome.games) {
        margin += game.bots[0] == 0 ? *game.margin : -*game.margin;
    }
}

Encounter Encounter::seen_by(int bot) const {
    if (bots[0] == bot) return *this;
    return {{bots[1], bots[0]}, pairs, {scores[1], scores[0]}, -margin};
}

}  // namespace sungka::arena
