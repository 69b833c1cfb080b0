#include "arena/formats/knockout/bracket.hpp"

#include <algorithm>
#include <bit>

namespace sungka::arena {
namespace {

int knockout_rounds(int bots) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(bots, 2) - 1)));
}

/// Seeds from the top of the bracket down, such that the best two can meet only in the final, the
/// best four only in the semi-finals, and so on: 0 7 3 4 1 6 2 5.
std::vector<int> seeds_in_order(int rounds) {
    std::vector<int> seeds{0};
    for (int round = 1; round <= rounds; ++round) {
        std::vector<int> doubled;
        for (const int seed : seeds) doubled.insert(doubled.end(), {seed, (1 << round) - 1 - seed});
        seeds = std::move(doubled);
    }
    return seeds;
}

std::pair<int, Decider> winner_of(const Encounter& encounter) {
    const auto& [bots, pairs, scores, margin] = encounter;
    if (scores[0] != scores[1]) return {bots[scores[0] > scores[1] ? 0 : 1], Decider::score};
    if (margin != 0) return {bots[margin > 0 ? 0 : 1], Decider::margin};
    return {std::min(bots[0], bots[1]), Decider::seed};
}

}  // namespace

Bracket::Bracket(const Plan& plan) : plan_(plan) {
    const int bots = static_cast<int>(plan.entrants.size());
    const std::vector<int> seeds = seeds_in_order(knockout_rounds(bots));
    for (std::size_t ties = seeds.size() / 2; ties > 0; ties /= 2) rounds_.emplace_back(ties);
    for (std::size_t place = 0; place < rounds_[0].size(); ++place) {
        const int better = seeds[2 * place];
        const int worse = seeds[2 * place + 1];
        rounds_[0][place].encounter.bots = {better, worse < bots ? worse : Tie::nobody};
        if (worse >= bots) decide(0, place, better, Decider::bye);
    }
}

void Bracket::add(const PairRecord& pair, const Tally& /*tally*/, std::optional<int> /*cell*/) {
    const auto round = static_cast<std::size_t>(pair.label.batch - 1);
    if (round >= rounds_.size()) return;
    const auto& two = pair.games[0].entrants;
    for (std::size_t place = 0; place < rounds_[round].size(); ++place) {
        Encounter& encounter = rounds_[round][place].encounter;
        if (!encounter.holds(two[0]) || !encounter.holds(two[1])) continue;
        encounter.add(pair, plan_.scoring);
        if (encounter.pairs == plan_.pairs) {
            const auto [winner, decider] = winner_of(encounter);
            decide(round, place, winner, decider);
        }
    }
}

void Bracket::decide(std::size_t round, std::size_t place, int winner, Decider decider) {
    rounds_[round][place].winner = winner;
    rounds_[round][place].decided_by = decider;
    if (round + 1 < rounds_.size()) {
        rounds_[round + 1][place / 2].encounter.bots[place % 2] = winner;
    }
}

std::vector<Bracket::Progress> Bracket::progress_by_bot() const {
    std::vector<Progress> bots(plan_.entrants.size());
    for (std::size_t round = 0; round < rounds_.size(); ++round) {
        for (const Tie& tie : rounds_[round]) {
            for (const int bot : tie.encounter.bots) {
                if (bot == Tie::nobody) continue;
                bots[bot] = {round, tie.winner.value_or(bot) != bot, tie.encounter.seen_by(bot)};
            }
        }
    }
    return bots;
}

}  // namespace sungka::arena
