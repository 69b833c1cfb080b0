/// Positions worth showing to a book's judge, from seeded random games.
#pragma once

#include <unordered_set>

#include <sungka/game.hpp>
#include <sungka/random.hpp>

#include "arena/openings/opening_standards.hpp"

namespace sungka::arena {

/// Whether the mover can win the round before the opponent moves again. A turn with too many lines
/// to try counts as a win.
bool may_win_in_one_turn(const Position& position);

/// Every candidate is new and undecided, lies in the first round, leaves its mover a choice, and
/// meets every part of the standard that can be checked without a judge.
class OpeningCandidates {
public:
    OpeningCandidates(const Rules& rules, std::uint64_t seed, const OpeningStandard& standard);

    /// This game's candidates begin a random number of moves later, up to `most_extra_moves`.
    void begin_game(int most_extra_moves = 0);

    /// Plays on to this game's next candidate. False if it has no more.
    bool advance();

    const Position& position() const { return game_.position(); }

    /// The moves that led from the start to `position`, separated by blanks.
    const std::string& moves() const { return moves_; }

private:
    Position start_;
    Random random_;
    OpeningStandard standard_;
    int least_in_play_;
    int least_moves_ = 0;
    Game game_;
    std::string moves_;
    int length_ = 0;
    std::unordered_set<std::uint64_t> seen_;
};

}  // namespace sungka::arena
