#include "arena/formats/encounter.hpp"

#include <cassert>

#include "arena/stats/tally.hpp"

namespace sungka::arena {

void Encounter::add(const PairRecord& pair, Scoring scoring) {
    assert(holds(pair.games[0].entrants[0]));
    ++pairs;
    const auto score = tally_of_pair(pair, bots[0], scoring).bots()[0].score();
    if (!score) return;
    const double at_stake = scoring == Scoring::game ? 2 : 1;
    scores[0] += at_stake * *score;
    scores[1] += at_stake * (1 - *score);
    for (const GameRecord& game : pair.games) {
        margin += game.entrants[0] == bots[0] ? *game.margin : -*game.margin;
    }
}

Encounter Encounter::seen_by(int bot) const {
    if (bots[0] == bot) return *this;
    return {{bots[1], bots[0]}, pairs, {scores[1], scores[0]}, -margin};
}

JsonObject Encounter::json(const Plan& plan) const {
    return JsonObject()
        .add("bots", std::array{name_in(plan, bots[0]), name_in(plan, bots[1])})
        .add("pairs", pairs)
        .add("scores", scores)
        .add("margin", margin);
}

JsonObject Encounter::site_data() const {
    return JsonObject()
        .add("bots", bots)
        .add("pairs", pairs)
        .add("scores", scores)
        .add("margin", margin);
}

std::optional<std::string> name_in(const Plan& plan, std::optional<int> bot) {
    if (!bot || *bot < 0) return std::nullopt;
    return plan.entrants[*bot].name;
}

}  // namespace sungka::arena
