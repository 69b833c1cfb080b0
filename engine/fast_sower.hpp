/// The moves of one round, with one table-driven vector addition for each handful of shells.
#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>
#include <vector>

#include <sungka/position.hpp>
#include <sungka/random.hpp>

#include "engine/lanes.hpp"

namespace sungka {

/// All that the rest of a round depends on, seen from the mover. The stores are no part of it.
template <int Width>
struct Board {
    static constexpr int north_flag = 1;  ///< used only where burnt holes tell the sides apart
    static constexpr int solo_flag = 2;

    /// The mover's holes begin the first half, and the opponent's the second. The rest is zero.
    Lanes<Width> holes;
    std::uint8_t flags;

    bool solo() const { return (flags & solo_flag) != 0; }
    int shells() const { return holes.sum(0) + holes.sum(1); }

    /// Bit 0 for hole 1, and so on. There are none once the round is over.
    std::uint32_t moves() const { return holes.occupied() & ((1U << Width / 2) - 1); }

    std::uint64_t hash() const {
        std::uint64_t hash = flags;
        for (const std::uint64_t word : holes.words()) hash = mix_bits(hash + 1) ^ word;
        return mix_bits(hash);
    }

    bool operator==(const Board&) const = default;
};

/// Takes the lowest move out of a set from `Board::moves`.
inline Move take_move(std::uint32_t& moves) {
    const Move move = std::countr_zero(moves) + 1;
    moves &= moves - 1;
    return move;
}

/// The result of a move, after any pass or sweep.
template <int Width>
struct Step {
    Board<Width> board;
    int gain;    ///< what the player banked, less what the opponent did
    bool again;  ///< whether `board` is still seen from the same player

    bool operator==(const Step&) const = default;
};

/// Takes some microseconds to make, so keep one for a whole search.
template <int Width>
class FastSower {
public:
    /// For the round that `position` is in. Each row and its store must fit half of `Width`.
    explicit FastSower(const Position& position);

    /// `position` must be in this round, or at its end.
    Board<Width> board_of(const Position& position) const;

    /// 255 in the lanes of burnt holes.
    const Lanes<Width>& burnt(const Board<Width>& board) const {
        return burnt_[board.flags & Board<Width>::north_flag];
    }
    bool has_burnt_holes() const { return turn_flag_ != 0; }

    [[gnu::always_inline]] Step<Width> play(const Board<Width>& board, Move move) const {
        const Circuit circuit = circuit_of(board);
        Lanes<Width> cells = board.holes;
        Pile pile{static_cast<std::size_t>(move - 1), board.holes[move - 1]};
        do {
            pile = circuit.sow(pile.handful(), cells);
        } while (pile.shells > landings_[pile.lane].relays_above);
        return finish(board, cells, static_cast<int>(pile.lane));
    }

    /// Calls `use` with each move and its step. Where relays are long this is faster than `play`.
    template <class Use>
    [[gnu::always_inline]] void play_all(const Board<Width>& board, Use use) const {
        Hands hands;
        const bool together = rules_.relay == Relay::any;
        if (together) sow_together(board, hands);
        for (std::uint32_t moves = board.moves(); moves != 0;) {
            const Move move = take_move(moves);
            use(move, together ? finish(board, hands.cells[move - 1], hands.handfuls[move - 1])
                               : play(board, move));
        }
    }

private:
    static constexpr int half = Width / 2;
    static constexpr int own_store = half - 1;
    static constexpr int others_store = Width - 1;
    static constexpr std::uint8_t never = 255;

    struct Pile {
        std::size_t lane;
        std::size_t shells;

        /// What the tables are indexed by. An empty handful is its lane, and sowing it does
        /// nothing.
        std::size_t handful() const { return shells * Width + lane; }
    };

    struct Circuit {
        const Lanes<Width>* changes;
        const std::uint8_t* last_lanes;

        /// Returns the pile that the last shell falls on.
        [[gnu::always_inline]] Pile sow(std::size_t handful, Lanes<Width>& cells) const {
            const std::size_t lane = last_lanes[handful];
            // Reading the lane before the addition keeps the vector's trip through memory off the
            // path that a relay waits for.
            const auto shells = static_cast<std::uint8_t>(cells[lane] + changes[handful][lane]);
            cells += changes[handful];
            return {lane, shells};
        }
    };

    /// A move from each hole, each on its own copy of the board.
    struct Hands {
        std::array<Lanes<Width>, half - 1> cells;
        std::array<std::size_t, half - 1> handfuls;
    };

    /// What follows when the last shell falls in a lane.
    struct Landing {
        std::uint8_t relays_above = never;
        std::uint8_t captures_from = never;  ///< the fewest shells in the facing hole
        std::uint8_t facing = 0;
    };

    Circuit circuit_of(const Board<Width>& board) const {
        const int first = board.flags * circuit_size_;
        return {changes_.data() + first, last_lanes_.data() + first};
    }

    /// With all hands in step, the processor need neither wait for each handful nor guess which is
    /// a move's last.
    [[gnu::always_inline]] void sow_together(const Board<Width>& board, Hands& hands) const {
        const Circuit circuit = circuit_of(board);
        const std::uint16_t* const relayed = relayed_.data();
        for (std::size_t lane = 0; lane < half - 1; ++lane) {
            hands.cells[lane] = board.holes;
            hands.handfuls[lane] = Pile{lane, board.holes[lane]}.handful();
        }
        std::size_t in_hand = 0;
        do {
            in_hand = 0;
#pragma GCC unroll 15
            for (int hand = 0; hand < half - 1; ++hand) {
                const Pile pile = circuit.sow(hands.handfuls[hand], hands.cells[hand]);
                in_hand |= hands.handfuls[hand] = relayed[pile.handful()];
            }
        } while (in_hand >= Width);
    }

    /// All that follows the last shell of a move, which fell in `lane`.
    [[gnu::always_inline]] Step<Width> finish(const Board<Width>& board, const Lanes<Width>& cells,
                                              int lane) const {
        const int facing = cells[landings_[lane].facing];
        const int captures = -static_cast<int>(facing >= landings_[lane].captures_from);
        const int captured = (facing + last_shell_captured_) & captures;
        Step<Width> step{{cells, board.flags},
                         cells[own_store] - cells[others_store] + captured,
                         lane == own_store};
        step.board.holes &= kept_[(lane + 1) & captures];
        turn_if(!step.again, step.board);
        if (step.board.moves() == 0) [[unlikely]] {
            pass(step);
        }
        return step;
    }

    void turn_if(bool wanted, Board<Width>& board) const {
        board.holes.swap_halves_if(wanted);
        board.flags ^= turn_flag_ & static_cast<std::uint8_t>(wanted);
    }

    void pass(Step<Width>& step) const {
        turn_if(true, step.board);
        step.again = !step.again;
        if (rules_.ending == Ending::solo) step.board.flags |= Board<Width>::solo_flag;
        if (rules_.ending == Ending::sweep) {
            step.gain += step.again ? step.board.shells() : -step.board.shells();
            step.board.holes = {};
        }
    }

    void describe_landings();
    void tabulate_circuit(int flags);

    Rules rules_;
    int circuit_size_;
    int last_shell_captured_;
    std::uint8_t turn_flag_ = 0;
    std::array<Landing, Width> landings_;
    std::array<Lanes<Width>, 2> burnt_{};

    /// The lanes that stay on the board: with no capture, then with one from each hole.
    std::array<Lanes<Width>, half> kept_{};

    /// For each pile that a last shell can make, what is lifted: all of it, or nothing.
    std::vector<std::uint16_t> relayed_;

    // Both by the board's flags, then the handful.
    std::vector<Lanes<Width>> changes_;
    std::vector<std::uint8_t> last_lanes_;
};

/// Calls `work` with the narrowest width that fits the rules, as a `std::integral_constant`.
template <class Work>
decltype(auto) with_board_width(const Rules& rules, Work work) {
    if (rules.holes < 8) return work(std::integral_constant<int, 16>{});
    return work(std::integral_constant<int, 32>{});
}

}  // namespace sungka
