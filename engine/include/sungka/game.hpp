/// A game as a list of moves, in which the two opening choices are two moves.
#pragma once

#include <cstdint>
#include <string_view>

#include <sungka/position.hpp>
#include <sungka/trace.hpp>

namespace sungka {

/// Keeps the first opening choice outside the position, so that it cannot be shown to a player.
class Game {
public:
    explicit Game(const Position& start) : position_(start) {}

    /// The position as the player to move may see it.
    const Position& position() const { return position_; }

    /// Whether one opening choice is made and the other is not.
    bool choice_pending() const { return pending_choice_ != 0; }

    /// Throws InputError if the move is not legal.
    void play(Move move);

    /// Like `play`, and returns what happened. The first opening choice has an empty trace.
    Trace play_traced(Move move);

    /// Plays hole numbers that are separated by spaces. Throws InputError at the first bad one.
    void play_all(std::string_view moves);

private:
    template <class Observer>
    void advance(Move move, Observer observer);

    Position position_;
    Move pending_choice_ = 0;
};

/// Counts the move sequences of exactly `depth` moves, by playing each one.
std::uint64_t perft(const Position& position, int depth);

}  // namespace sungka
