#include "engine/fast_sower.hpp"

#include <cassert>

namespace sungka {

template <int Width>
FastSower<Width>::FastSower(const Position& position)
    : rules_(position.rules()),
      circuit_size_((rules_.total_shells() + 1) * Width),
      last_shell_captured_(rules_.capture == Capture::opposite ? 0 : 1) {
    assert(rules_.holes < half);
    for (const Side side : {Side::south, Side::north}) {
        for (int number = 1; number <= rules_.holes; ++number) {
            if (!position.burnt(side, number)) continue;
            burnt_[index_of(side)][number - 1] = 255;
            burnt_[index_of(opponent(side))][half + number - 1] = 255;
            turn_flag_ = Board<Width>::north_flag;
        }
    }
    describe_landings();
    relayed_.resize(circuit_size_);
    for (int handful = 0; handful < circuit_size_; ++handful) {
        const int lane = handful % Width;
        relayed_[handful] = handful / Width > landings_[lane].relays_above ? handful : lane;
    }

    const int all_flags =
        turn_flag_ | (rules_.ending == Ending::solo ? Board<Width>::solo_flag : 0);
    changes_.resize((all_flags + 1) * circuit_size_);
    last_lanes_.resize(changes_.size());
    for (int flags = 0; flags <= all_flags; ++flags) {
        if ((flags & all_flags) == flags) tabulate_circuit(flags);
    }
}

template <int Width>
Board<Width> FastSower<Width>::board_of(const Position& position) const {
    Board<Width> board{};
    const Side mover = position.mover();
    for (int number = 1; number <= rules_.holes; ++number) {
        board.holes[number - 1] = position.hole(mover, number);
        board.holes[half + number - 1] = position.hole(opponent(mover), number);
    }
    if (mover == Side::north) board.flags = turn_flag_;
    if (position.phase() == Phase::solo) board.flags |= Board<Width>::solo_flag;
    return board;
}

template <int Width>
void FastSower<Width>::describe_landings() {
    for (int lane = 0; lane < rules_.holes; ++lane) kept_[0][lane] = kept_[0][half + lane] = 255;
    for (int lane = 0; lane < rules_.holes; ++lane) {
        Landing& own = landings_[lane];
        own.relays_above = 1;
        if (rules_.relay == Relay::any) landings_[half + lane].relays_above = 1;
        if (rules_.capture == Capture::none) continue;

        own.facing = half + rules_.holes - 1 - lane;
        own.captures_from = rules_.capture == Capture::both_if_occupied ? 1 : 0;
        kept_[lane + 1] = kept_[0];
        kept_[lane + 1][own.facing] = 0;
        if (last_shell_captured_ != 0) kept_[lane + 1][lane] = 0;
    }
}

template <int Width>
void FastSower<Width>::tabulate_circuit(int flags) {
    const Lanes<Width>& burnt = burnt_[flags & Board<Width>::north_flag];
    const bool solo = (flags & Board<Width>::solo_flag) != 0;
    std::vector<int> circuit;
    for (int lane = 0; lane < Width; ++lane) {
        last_lanes_[flags * circuit_size_ + lane] = lane;
        const bool is_hole = lane % half < rules_.holes && burnt[lane] == 0;
        if (is_hole || lane == own_store)
            circuit.push_back(solo && lane >= half ? others_store : lane);
    }
    for (std::size_t start = 0; start < circuit.size(); ++start) {
        const int from = circuit[start];
        if (from == own_store || from == others_store) continue;
        Lanes<Width> change{};
        std::size_t place = start;
        for (int shells = 1; shells <= rules_.total_shells(); ++shells) {
            if (++place == circuit.size()) place = 0;
            --change[from];
            ++change[circuit[place]];
            const int handful = flags * circuit_size_ + shells * Width + from;
            changes_[handful] = change;
            last_lanes_[handful] = circuit[place];
        }
    }
}

template class FastSower<16>;
template class FastSower<32>;

}  // namespace sungka
