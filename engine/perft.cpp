#include <sungka/game.hpp>

namespace sungka {
namespace {

std::uint64_t count_after_race(const Position& position, int depth) {
    const MoveList replies = position.shown_to(opponent(position.mover())).legal_moves();
    std::uint64_t nodes = 0;
    for (const Move choice : position.legal_moves()) {
        for (const Move reply : replies) {
            Position next = position;
            next.race(choice, reply);
            nodes += perft(next, depth);
        }
    }
    return nodes;
}

}  // namespace

std::uint64_t perft(const Position& position, int depth) {
    if (depth == 0) return 1;
    if (position.phase() == Phase::open) {
        return depth == 1 ? position.legal_moves().size() : count_after_race(position, depth - 2);
    }
    std::uint64_t nodes = 0;
    for (const Move move : position.legal_moves()) {
        Position next = position;
        next.play(move);
        nodes += perft(next, depth - 1);
    }
    return nodes;
}

}  // namespace sungka
