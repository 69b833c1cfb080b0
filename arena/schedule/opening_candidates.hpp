/// Positions worth showing to a book's judge, from seeded random games.
#pragma once

#include <unordered_set>

#include <sungka/game.hpp>
#include <sungka/random.hpp>

namespace sungka::arena {

/// Whether the mover can settle the round before the opponent moves again. A turn with too many
/// lines to try counts as a win.
bool may_win_in_one_turn(const Position& position);

/// Every candidate is new, lies in the first round, leaves its mover a choice, and is neither
/// decided nor won in one turn.
class OpeningCandidates {
public:
    /// A game is given up once fewer than `least_in_play` shells are in the holes.
    OpeningCandidates(const Rules& rules, std::uint64_t seed, int least_in_play);

    void begin_game();

    /// Plays on to this game's next candidate. False if it has no more.
    bool advance();

    const Position& position() const { return game_.position(); }

    /// The moves that led from the start to `position`, separated by blanks.
    const std::string& moves() const { return moves_; }

private:
    Position start_;
    Random random_;
    int least_in_play_;
    Game game_;
    std::string moves_;
    int length_ = 0;
    std::unordered_set<std::uint64_t> seen_;
};

}  // namespace sungka::arena
