/// A position: the rules, the board, the player to move, and the legal moves.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include <sungka/rules.hpp>

namespace sungka {

enum class Side : std::uint8_t { south, north };
enum class Phase : std::uint8_t { open, play, solo, over };

constexpr Side opponent(Side side) {
    return side == Side::south ? Side::north : Side::south;
}

/// 0 for South and 1 for North, to index a pair of values.
constexpr int index_of(Side side) {
    return static_cast<int>(side);
}

/// The number of one of the mover's holes: 1 is farthest from the mover's store.
using Move = int;

/// The moves of one position, without allocation.
class MoveList {
public:
    void push_back(Move move) { moves_[size_++] = move; }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Move& operator[](int index) { return moves_[index]; }
    Move operator[](int index) const { return moves_[index]; }
    Move* begin() { return moves_.data(); }
    Move* end() { return moves_.data() + size_; }
    const Move* begin() const { return moves_.data(); }
    const Move* end() const { return moves_.data() + size_; }

private:
    std::array<Move, max_holes> moves_;
    int size_ = 0;
};

/// Cheap to copy: search by copying it and playing on the copy.
class Position {
public:
    /// The start of a game under the default rules.
    Position() : Position(Rules{}) {}

    /// The start of a game.
    explicit Position(const Rules& rules);

    /// Reads the position notation. Throws InputError.
    static Position parse(const Rules& rules, std::string_view fen);

    std::string fen() const;

    /// Adds the notation to `text`, for callers that reuse one buffer.
    void append_fen(std::string& text) const;

    const Rules& rules() const { return rules_; }
    Phase phase() const { return phase_; }
    bool over() const { return phase_ == Phase::over; }
    int round() const { return round_; }

    /// South's surplus over the finished rounds; 0 unless the series is `surplus`.
    int lead() const { return lead_; }

    /// The player to move. It has no meaning once the game is over.
    Side mover() const { return mover_; }

    /// The player who begins this round.
    Side starter() const { return round_ % 2 == 1 ? Side::south : Side::north; }

    int hole(Side side, int number) const { return cells_[hole_cell(side, number)]; }
    int store(Side side) const { return cells_[store_cell(side)]; }
    bool burnt(Side side, int number) const { return burnt_cell(hole_cell(side, number)); }

    /// The shells that are in holes, not in stores.
    int shells_in_play() const {
        return rules_.total_shells() - store(Side::south) - store(Side::north);
    }

    /// The final margin of `side` once the game is over. Before that, the margin so far, from the
    /// stores and the lead.
    int margin(Side side = Side::south) const;

    /// Whether the winner is already certain, whatever moves follow.
    bool decided() const;

    MoveList legal_moves() const;
    bool is_legal(Move move) const {
        return move >= 1 && move <= rules_.holes && hole(mover_, move) > 0;
    }

    /// Plays a legal move, and any pass or new round that follows. Not for phase `open`.
    void play(Move move);

    /// Plays the simultaneous opening (phase `open`), given a legal choice for each player.
    void race(Move movers_choice, Move others_choice);

    /// The same position with `chooser` as the mover. Only for phase `open`.
    Position shown_to(Side chooser) const;

    /// The same position in a game that ends with this round, for a search that stops there.
    Position as_last_round() const;

    /// A hash of the position. It is the same on every machine.
    std::uint64_t hash() const;

    bool operator==(const Position&) const = default;

private:
    template <class Observer>
    friend class Sower;
    friend class NotationReader;

    // Cells run in sowing order: South's holes, South's store, North's holes, North's store.
    int hole_cell(Side side, int number) const {
        return index_of(side) * (rules_.holes + 1) + number - 1;
    }
    int store_cell(Side side) const { return hole_cell(side, rules_.holes + 1); }
    bool burnt_cell(int cell) const { return ((burnt_ >> cell) & 1U) != 0; }
    bool row_is_empty(Side side) const;
    bool round_is_final() const;

    std::array<std::uint8_t, 2 * max_holes + 2> cells_{};
    Rules rules_;
    std::uint32_t burnt_ = 0;
    std::int16_t lead_ = 0;
    std::uint8_t round_ = 1;
    Side mover_ = Side::south;
    Phase phase_ = Phase::play;
};

}  // namespace sungka
