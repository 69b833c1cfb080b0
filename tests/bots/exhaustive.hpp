/// Makes small endgames, and solves them by plain minimax with the reference rules.
#pragma once

#include <algorithm>
#include <map>

#include <sungka/game.hpp>

#include "tests/support/random_rules.hpp"

namespace sungka::test {

class Exhaustive {
public:
    /// The store difference for `side` at the end of a last round, under best play.
    int difference(const Position& position, Side side) {
        if (position.over()) return position.store(side) - position.store(opponent(side));
        if (position.mover() != side) return -difference(position, opponent(side));
        if (const auto known = known_.find(position.hash()); known != known_.end())
            return known->second;
        int best = -max_total_shells;
        for (const Move move : position.legal_moves()) best = std::max(best, after(position, move));
        return known_[position.hash()] = best;
    }

    int after(Position position, Move move) {
        const Side mover = position.mover();
        position.play(move);
        return difference(position, mover);
    }

private:
    std::map<std::uint64_t, int> known_;
};

/// A position from a random game under random rules, in the last round, with few shells in play.
inline Position random_ending(Random& random, int most_shells) {
    while (true) {
        Rules rules = random_rules(random);
        rules.holes = 3 + random.below(random.below(6) == 0 ? 6 : 3);
        rules.shells = 1 + random.below(4);
        rules.rounds = 1 + random.below(2);
        Game game{Position(rules)};
        const Position& position = game.position();
        while (!position.over()) {
            if (position.round() == rules.rounds && position.phase() != Phase::open &&
                position.shells_in_play() <= (rules.holes > 5 ? most_shells / 2 : most_shells)) {
                return position;
            }
            game.play(random.pick(position.legal_moves()));
        }
    }
}

}  // namespace sungka::test
