/// The moves of one round, with one table-driven vector addition for each handful of shells.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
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
        const Circuit circuit = circuit_at(board.flags * circuit_size_);
        Lanes<Width> cells = board.holes;
        Pile pile{static_cast<std::size_t>(move - 1), board.holes[move - 1]};
        do {
            pile = circuit.sow(pile.handful(), cells);
        } while (pile.shells > landings_[pile.lane].relays_above);
        return finish(board, cells, static_cast<int>(pile.lane));
    }

    /// A bit of one word stands for each of their moves.
    static constexpr std::size_t most_boards_at_once = 64 / (Width / 2);

    /// Calls `use` with each move of each board, in order, and its step. The hands take turns to
    /// sow a handful, so the processor need neither wait for one nor guess which is a move's last.
    template <class Use>
    [[gnu::always_inline]] void play_all(std::span<const Board<Width>> boards, Use use) const {
        Hands hands;
        const std::uint64_t all = lift_all(boards, hands);
        for (std::uint64_t busy = all; busy != 0;) busy = sow_once_each(busy, hands);
        for (std::uint64_t left = all; left != 0; left &= left - 1) {
            const unsigned hand = std::countr_zero(left);
            use(static_cast<Move>(hand % half + 1),
                finish(boards[hand / half], hands.cells[hand], hands.handfuls[hand]));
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

    /// A move from each hole of each board, each on its own copy.
    struct Hands {
        std::array<Lanes<Width>, 64> cells;
        std::array<std::uint32_t, 64> handfuls;
        std::array<std::uint32_t, 64> circuits;  ///< where each one's part of the tables begins
    };

    /// What follows when the last shell falls in a lane.
    struct Landing {
        std::uint8_t relays_above = never;
        std::uint8_t captures_from = never;  ///< the fewest shells in the facing hole
        std::uint8_t facing = 0;
    };

    Circuit circuit_at(std::size_t first) const {
        return {changes_.data() + first, last_lanes_.data() + first};
    }

    /// Returns the hands that hold shells.
    [[gnu::always_inline]] std::uint64_t lift_all(std::span<const Board<Width>> boards,
                                                  Hands& hands) const {
        std::uint64_t lifted = 0;
        std::size_t first = 0;
        for (const Board<Width> board : boards) {
            for (std::size_t lane = 0; lane < half; ++lane) {
                hands.cells[first + lane] = board.holes;
                hands.handfuls[first + lane] = Pile{lane, board.holes[lane]}.handful();
                hands.circuits[first + lane] = board.flags * circuit_size_;
            }
            lifted |= std::uint64_t{board.moves()} << first;
            first += half;
        }
        return lifted;
    }

    /// Returns the hands that go on to relay.
    [[gnu::always_inline]] std::uint64_t sow_once_each(std::uint64_t busy, Hands& hands) const {
        const Circuit tables = circuit_at(0);
        const std::uint16_t* const relayed = relayed_.data();
        std::uint64_t relaying = 0;
        for (; busy != 0; busy &= busy - 1) {
            const unsigned hand = std::countr_zero(busy);
            const Pile pile =
                tables.sow(hands.circuits[hand] + hands.handfuls[hand], hands.cells[hand]);
            const std::uint32_t next = hands.handfuls[hand] = relayed[pile.handful()];
            relaying |= std::uint64_t{next >= Width} << hand;
        }
        return relaying;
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
