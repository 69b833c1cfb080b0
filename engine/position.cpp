#include <algorithm>
#include <cstdlib>
#include <type_traits>

#include <sungka/position.hpp>
#include <sungka/random.hpp>

#include "engine/sower.hpp"

namespace sungka {

static_assert(std::is_trivially_copyable_v<Position>);

Position::Position(const Rules& rules) : rules_(rules) {
    Sower(*this).start_game();
}

int Position::margin(Side side) const {
    int souths = store(Side::south) - store(Side::north);
    if (rules_.series == Series::surplus) souths = over() ? lead_ : lead_ + souths / 2;
    return side == Side::south ? souths : -souths;
}

bool Position::decided() const {
    if (over()) return true;
    const int total = rules_.total_shells();
    const int difference = store(Side::south) - store(Side::north);
    if (rules_.series == Series::surplus) {
        const int still_to_win = shells_in_play() + total * (rules_.rounds - round_);
        return std::abs(2 * lead_ + difference) > still_to_win;
    }
    if (round_ == rules_.rounds) return std::abs(difference) > shells_in_play();
    return total - std::max(store(Side::south), store(Side::north)) < rules_.shells;
}

MoveList Position::legal_moves() const {
    MoveList moves;
    for (Move move = 1; move <= rules_.holes; ++move) {
        if (hole(mover_, move) > 0) moves.push_back(move);
    }
    return moves;
}

void Position::play(Move move) {
    Sower(*this).play(move);
}

void Position::race(Move movers_choice, Move others_choice) {
    Sower(*this).race(movers_choice, others_choice);
}

Position Position::shown_to(Side chooser) const {
    assert(phase_ == Phase::open);
    Position shown = *this;
    shown.mover_ = chooser;
    return shown;
}

Position Position::as_last_round() const {
    Position last = *this;
    last.rules_.rounds = round_;
    return last;
}

std::uint64_t Position::hash() const {
    std::uint64_t hash = mix_bits(std::uint64_t{burnt_} << 32 | static_cast<std::uint16_t>(lead_));
    hash = mix_bits(hash ^ (round_ << 8 | static_cast<int>(phase_) << 1 | index_of(mover_)));
    for (std::size_t first = 0; first < cells_.size(); first += 8) {
        std::uint64_t word = 0;
        for (std::size_t cell = first; cell < first + 8; ++cell) word = word << 8 | cells_[cell];
        hash = mix_bits(hash ^ word);
    }
    return hash;
}

bool Position::row_is_empty(Side side) const {
    for (int number = rules_.holes; number >= 1; --number) {
        if (hole(side, number) > 0) return false;
    }
    return true;
}

bool Position::round_is_final() const {
    if (round_ == rules_.rounds) return true;
    return rules_.series != Series::surplus &&
           std::min(store(Side::south), store(Side::north)) < rules_.shells;
}

}  // namespace sungka
