/// Plays the move that banks the most shells. On a tie it prefers a move that gives an extra turn.
#include <algorithm>
#include <utility>

#include <sungka/bot.hpp>

namespace {

using namespace sungka;

/// Returns (shells banked, extra turns). For an opening choice, both are summed over all of the
/// opponent's choices.
std::pair<int, int> gain(const Position& position, Move move) {
    const Side mover = position.mover();
    std::pair<int, int> total;
    const auto count = [&](const Position& next) {
        total.first += next.store(mover) - position.store(mover);
        total.second += !next.over() && next.mover() == mover;
    };
    if (position.phase() != Phase::open) {
        Position next = position;
        next.play(move);
        count(next);
        return total;
    }
    for (const Move reply : position.shown_to(opponent(mover)).legal_moves()) {
        Position next = position;
        next.race(move, reply);
        count(next);
    }
    return total;
}

Move choose(const Position& position, Search& search) {
    // Stop at the end of this round: a new one would empty the stores, and hide what the move
    // banked.
    const Position round = position.as_last_round();
    MoveList moves = round.legal_moves();
    search.random().shuffle(moves);
    return *std::ranges::max_element(moves, {}, [&](Move move) { return gain(round, move); });
}

}  // namespace

int main() {
    return run_bot({.name = "greedy " SUNGKA_VERSION, .choose = choose, .author = "Sungka Arena"});
}
