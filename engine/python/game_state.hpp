/// A game that can be saved between the two opening choices.
#pragma once

#include <sungka/error.hpp>
#include <sungka/game.hpp>

namespace sungka::python {

/// `Game` tells nobody its pending choice. A pickle and a key need it, so this keeps a copy.
class GameState {
public:
    explicit GameState(const Position& position) : game_(position) {}

    /// The game in which the mover's opponent has made the choice `pending`, or none if it is 0.
    static GameState restore(const Position& position, Move pending) {
        if (pending == 0) return GameState(position);
        if (position.phase() != Phase::open) throw InputError("a pending choice needs phase open");
        GameState state(position.shown_to(opponent(position.mover())));
        state.play(pending);
        return state;
    }

    const Position& position() const { return game_.position(); }
    Move pending() const { return pending_; }

    /// Throws InputError if the move is not legal.
    void play(Move move) {
        game_.play(move);
        pending_ = game_.choice_pending() ? move : 0;
    }

private:
    Game game_;
    Move pending_ = 0;
};

}  // namespace sungka::python
