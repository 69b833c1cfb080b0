#include <sungka/error.hpp>
#include <sungka/game.hpp>

#include "engine/sower.hpp"
#include "engine/text.hpp"

namespace sungka {
namespace {

[[noreturn]] void refuse_move(const Position& position, std::string_view move) {
    if (position.over()) throw InputError(quote(move) + " comes after the end of the game");
    std::string legal;
    for (const Move each : position.legal_moves()) legal += ' ' + std::to_string(each);
    throw InputError(quote(move) + " is not a legal move; " +
                     (position.mover() == Side::south ? "South" : "North") + " may play" + legal);
}

}  // namespace

template <class Observer>
void Game::advance(Move move, Observer observer) {
    if (!position_.is_legal(move)) refuse_move(position_, std::to_string(move));
    if (position_.phase() != Phase::open) {
        Sower(position_, observer).play(move);
    } else if (choice_pending()) {
        Sower(position_, observer).race(move, std::exchange(pending_choice_, 0));
    } else {
        pending_choice_ = move;
        position_ = position_.shown_to(opponent(position_.mover()));
    }
}

void Game::play(Move move) {
    advance(move, Unobserved{});
}

Trace Game::play_traced(Move move) {
    Trace trace;
    advance(move, [&trace](const TraceEvent& event) { trace.push_back(event); });
    return trace;
}

void Game::play_all(std::string_view moves) {
    Words words(moves);
    int count = 1;
    try {
        for (auto word = words.next(); !word.empty(); word = words.next(), ++count) {
            const auto move = to_number<Move>(word);
            if (!move) refuse_move(position_, word);
            play(*move);
        }
    } catch (const InputError& error) {
        throw InputError("move " + std::to_string(count) + ": " + error.what());
    }
}

}  // namespace sungka
