#include <sungka/game.hpp>

#include "engine/fast_sower.hpp"

namespace sungka {
namespace {

/// Below this depth, building the fast sower's tables takes more time than it saves.
constexpr int least_fast_depth = 5;

/// Counts with the fast sower to the end of the round, and calls `perft` for later rounds.
template <int Width>
class RoundCounter {
public:
    explicit RoundCounter(const Position& root) : root_(root), sower_(root) {}

    std::uint64_t count(int depth) {
        count_from(sower_.board_of(root_), depth);
        play_batch<batched_depth>(true);
        return leaves_;
    }

private:
    /// From this depth down, boards are collected into batches for `FastSower::play_all`.
    static constexpr int batched_depth = 3;

    struct Batch {
        std::array<Board<Width>, FastSower<Width>::most_boards_at_once> boards;
        std::size_t size = 0;
    };

    void count_from(const Board<Width>& board, int depth) {
        const bool is_last_round = root_.round() == root_.rules().rounds;
        if (board.moves() == 0) {
            if (!is_last_round) leaves_ += count_later_rounds(depth);
        } else if (depth == batched_depth && is_last_round) {
            add<batched_depth>(board);
        } else if (depth == 1) {
            add<1>(board);
        } else {
            line_.emplace_back();
            for (std::uint32_t moves = board.moves(); moves != 0;) {
                line_.back() = take_move(moves);
                count_from(sower_.play(board, line_.back()).board, depth - 1);
            }
            line_.pop_back();
        }
    }

    template <int Depth>
    void add(const Board<Width>& board) {
        Batch& batch = batches_[Depth - 1];
        batch.boards[batch.size++] = board;
        if (batch.size == batch.boards.size()) play_batch<Depth>(false);
    }

    template <int Depth>
    [[gnu::noinline]] void play_batch(bool is_last) {
        Batch& batch = batches_[Depth - 1];
        std::uint64_t leaves = 0;
        sower_.play_all({batch.boards.data(), batch.size}, [&](Move, const Step<Width>& step) {
            if constexpr (Depth > 1) {
                add<Depth - 1>(step.board);
            } else {
                // Use the step, or the compiler would count the move without playing it.
                asm volatile("" : : "m"(step));
                ++leaves;
            }
        });
        leaves_ += leaves;
        batch.size = 0;
        if constexpr (Depth > 1) {
            if (is_last) play_batch<Depth - 1>(true);
        }
    }

    /// A board has no stores, so the next round is set up by playing the line again.
    std::uint64_t count_later_rounds(int depth) const {
        Position position = root_;
        for (const Move move : line_) position.play(move);
        return perft(position, depth);
    }

    const Position& root_;
    FastSower<Width> sower_;
    std::vector<Move> line_;
    std::array<Batch, batched_depth> batches_;
    std::uint64_t leaves_ = 0;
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
