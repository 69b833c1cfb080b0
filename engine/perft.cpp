#include <sungka/game.hpp>

#include "engine/fast_sower.hpp"

namespace sungka {
namespace {

/// A smaller tree does not repay the fast sower's tables.
constexpr int least_fast_depth = 5;

/// Counts with the fast sower to the end of the round, and hands later rounds back to `perft`.
template <int Width>
class RoundCounter {
public:
    explicit RoundCounter(const Position& root) : root_(root), sower_(root) {}

    std::uint64_t count(int depth) { return count_from(sower_.board_of(root_), depth); }

private:
    std::uint64_t count_from(const Board<Width>& board, int depth) {
        std::uint32_t moves = board.moves();
        if (moves == 0) return count_later_rounds(depth);
        if (depth == 1) return play_leaves(board);
        std::uint64_t nodes = 0;
        line_.emplace_back();
        while (moves != 0) {
            line_.back() = take_move(moves);
            nodes += count_from(sower_.play(board, line_.back()).board, depth - 1);
        }
        line_.pop_back();
        return nodes;
    }

    std::uint64_t play_leaves(const Board<Width>& board) const {
        std::uint64_t leaves = 0;
        sower_.play_all(board, [&](Move /*move*/, const Step<Width>& leaf) {
            asm volatile("" : : "m"(leaf));  // or the compiler would count it without playing it
            ++leaves;
        });
        return leaves;
    }

    /// A board has no stores, so the next round is set up by playing the line again.
    std::uint64_t count_later_rounds(int depth) const {
        if (root_.round() == root_.rules().rounds) return 0;
        Position position = root_;
        for (const Move move : line_) position.play(move);
        return perft(position, depth);
    }

    const Position& root_;
    FastSower<Width> sower_;
    std::vector<Move> line_;
};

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
    if (depth >= least_fast_depth && !position.over()) {
        return with_board_width(position.rules(), [&](auto width) {
            return RoundCounter<width()>(position).count(depth);
        });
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
