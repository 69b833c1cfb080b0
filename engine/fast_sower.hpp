/// Fast move making for one round. Sowing a handful of shells is one vector addition from a table.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include <sungka/position.hpp>
#include <sungka/random.hpp>

#include "engine/lanes.hpp"

namespace sungka {

/// The state that the rest of a round depends on, seen from the mover. It has no stores.
template <int Width>
struct Board {
    static constexpr int north_flag = 1;  ///< North is to move; set only if there are burnt holes
    static constexpr int solo_flag = 2;

    /// The mover's holes start at lane 0, and the opponent's at `Width / 2`. Other lanes are zero.
    Lanes<Width> holes;
    std::uint8_t flags;

    bool solo() const { return (flags & solo_flag) != 0; }
    int shells() const { return holes.sum(0) + holes.sum(1); }

    /// The legal moves as a bit set: bit 0 is hole 1. Empty once the round is over.
    std::uint32_t moves() const { return holes.occupied() & ((1U << Width / 2) - 1); }

    std::uint64_t hash() const {
        std::uint64_t hash = flags;
        for (const std::uint64_t word : holes.words()) hash = mix_bits(hash + 1) ^ word;
        return mix_bits(hash);
    }

    bool operator==(const Board&) const = default;
};

/// Removes and returns the lowest move of a bit set from `Board::moves`.
inline Move take_move(std::uint32_t& moves) {
    assert(moves != 0);
    const Move move = std::countr_zero(moves) + 1;
    moves &= moves - 1;
    return move;
}

/// The result of a move, after any pass or sweep.
template <int Width>
struct Step {
    Board<Width> board;
    int gain;    ///< the shells that the player banked, minus those that the opponent banked
    bool again;  ///< whether `board` is still seen from the same player

    bool operator==(const Step&) const = default;
};

/// Building the tables takes some microseconds, so keep one sower for a whole search.
template <int Width>
class FastSower {
public:
    /// Builds the tables for the round of `position`. A row and its store must fit in `Width / 2`.
    explicit FastSower(const Position& position);

    /// `position` must be in this round, or at its end.
    Board<Width> board_of(const Position& position) const;

    /// A mask with 255 in the lanes of burnt holes.
    const Lanes<Width>& burnt(const Board<Width>& board) const {
        return burnt_[board.flags & Board<Width>::north_flag];
    }
    bool has_burnt_holes() const { return turn_flag_ != 0; }

    /// Whether some hole surely holds enough shells to reach the mover's store, with no relay.
    bool reaches_store(const Board<Width>& board) const {
        bool reaches = false;
        for (int lane = 0; lane < rules_.holes; ++lane) {
            reaches |= board.holes[lane] >= rules_.holes - lane;
        }
        return reaches;
    }

    [[gnu::always_inline]] Step<Width> play(const Board<Width>& board, Move move) const {
        assert(move >= 1 && move <= rules_.holes && board.holes[move - 1] > 0);
        const Circuit circuit = circuit_at(board.flags * circuit_size_);
        Lanes<Width> cells = board.holes;
        Pile pile{static_cast<std::size_t>(move - 1), board.holes[move - 1]};
        do {
            pile = circuit.sow(pile.handful(), cells);
        } while (pile.shells > landings_[pile.lane].relays_above);
        return finish(board, cells, static_cast<int>(pile.lane));
    }

    /// The limit for `play_all`, which tracks each move in one bit of a 64-bit word.
    static constexpr std::size_t most_boards_at_once = 64 / (Width / 2);

    /// Calls `use(move, step)` for each move of each board, in order. The moves are sown
    /// interleaved, one handful at a time, which avoids processor stalls and mispredicted branches.
    template <class Use>
    [[gnu::always_inline]] void play_all(std::span<const Board<Width>> boards, Use use) const {
        assert(boards.size() <= most_boards_at_once);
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

        /// The index into the tables. With no shells it equals the lane, and sowing it does
        /// nothing.
        std::size_t handful() const { return shells * Width + lane; }
    };

    /// The sowing tables for one value of `Board::flags`.
    struct Circuit {
        const Lanes<Width>* changes;
        const std::uint8_t* last_lanes;

        /// Returns the pile that the last shell falls on.
        [[gnu::always_inline]] Pile sow(std::size_t handful, Lanes<Width>& cells) const {
            const std::size_t lane = last_lanes[handful];
            // Read the lane before the vector addition, so that a relay does not wait for the
            // vector to be stored and loaded again.
            const auto shells = static_cast<std::uint8_t>(cells[lane] + changes[handful][lane]);
            cells += changes[handful];
            return {lane, shells};
        }
    };

    /// The moves that `play_all` is sowing: one for each hole of each board, on a copy of the
    /// board.
    struct Hands {
        std::array<Lanes<Width>, 64> cells;
        std::array<std::uint32_t, 64> handfuls;
        std::array<std::uint32_t, 64> circuits;  ///< each move's offset into the tables
    };

    /// What happens when the last shell falls in a lane.
    struct Landing {
        std::uint8_t relays_above = never;
        std::uint8_t captures_from = never;  ///< a capture needs this many shells in `facing`
        std::uint8_t facing = 0;
    };

    Circuit circuit_at(std::size_t first) const {
        return {changes_.data() + first, last_lanes_.data() + first};
    }

    /// Starts every move. Returns the legal ones as a bit set.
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

    /// Sows one handful for each move in `busy`. Returns the moves that continue with a relay.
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

    /// Ends a move whose last shell fell in `lane`: applies any capture, change of mover and pass.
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

    /// Masks of the lanes that keep their shells: [0] with no capture, [n] after one from hole n.
    std::array<Lanes<Width>, half> kept_{};

    /// The next handful, for each pile that a last shell can make. It is empty if there is no
    /// relay.
    std::vector<std::uint16_t> relayed_;

    // Both are indexed by `flags * circuit_size_ + handful`.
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
