/// The reference implementation of the rules, one shell at a time. Tests compare faster code to it.
#pragma once

#include <cassert>
#include <utility>

#include <sungka/position.hpp>
#include <sungka/trace.hpp>

namespace sungka {

/// An observer that does nothing, and so costs nothing.
struct Unobserved {
    void operator()(const TraceEvent& /*event*/) const {}
};

/// Changes a position by the rules, and reports each step to `Observer` as a TraceEvent.
template <class Observer = Unobserved>
class Sower {
public:
    explicit Sower(Position& position, Observer observer = {})
        : position_(position), rules_(position.rules_), observer_(observer) {}

    void start_game() {
        set_up_round(rules_.total_shells() / 2);
        settle();
    }

    void play(Move move) {
        assert(position_.phase_ != Phase::open && position_.is_legal(move));
        Hand hand = lift(position_.mover_, move);
        while (hand.shells > 0) drop(hand);
        if (!ended_in_store(hand)) {
            position_.mover_ = opponent(hand.player);
        } else if (!position_.row_is_empty(hand.player)) {
            tell(Action::extra_turn, hand.player);
        }
        settle();
    }

    void race(Move movers_choice, Move others_choice) {
        assert(position_.phase_ == Phase::open);
        assert(position_.is_legal(movers_choice));
        assert(position_.shown_to(opponent(position_.mover_)).is_legal(others_choice));
        if (position_.mover_ != position_.starter()) std::swap(movers_choice, others_choice);
        run_race(movers_choice, others_choice);
        settle();
    }

    /// Applies passes, sweeps and new rounds until a player has a move or the game is over.
    void settle() {
        while (!position_.over() && position_.row_is_empty(position_.mover_)) {
            const Side other = opponent(position_.mover_);
            if (position_.row_is_empty(other)) {
                end_round();
            } else if (rules_.ending == Ending::sweep) {
                for (int number = 1; number <= rules_.holes; ++number) {
                    bank(Action::sweep, other, position_.hole_cell(other, number));
                }
            } else {
                tell(Action::pass, position_.mover_);
                position_.mover_ = other;
                if (rules_.ending == Ending::solo) position_.phase_ = Phase::solo;
            }
        }
    }

private:
    struct Hand {
        Side player;
        int cell;
        int shells;
        int ticks = 0;
    };

    Hand lift(Side player, Move hole) {
        Hand hand{player, position_.hole_cell(player, hole), 0};
        take_up(Action::lift, hand);
        return hand;
    }

    void take_up(Action action, Hand& hand) {
        hand.shells = std::exchange(position_.cells_[hand.cell], 0);
        tell(action, hand.player, hand.cell, hand.shells);
    }

    void drop(Hand& hand) {
        const int others_store = position_.store_cell(opponent(hand.player));
        do {
            hand.cell = hand.cell == 2 * rules_.holes + 1 ? 0 : hand.cell + 1;
        } while (hand.cell == others_store || position_.burnt_cell(hand.cell));

        const bool diverted = position_.phase_ == Phase::solo && owner(hand.cell) != hand.player;
        const int target = diverted ? others_store : hand.cell;
        ++position_.cells_[target];
        --hand.shells;
        ++hand.ticks;
        tell(Action::drop, hand.player, target, hand.shells);
        if (hand.shells == 0 && !diverted && !ended_in_store(hand)) land_in_hole(hand);
    }

    void land_in_hole(Hand& hand) {
        const bool own = owner(hand.cell) == hand.player;
        if (position_.cells_[hand.cell] > 1) {
            if (own || rules_.relay == Relay::any) take_up(Action::relay, hand);
        } else if (own && rules_.capture != Capture::none) {
            const int facing = 2 * rules_.holes - hand.cell;
            if (rules_.capture == Capture::both_if_occupied && position_.cells_[facing] == 0)
                return;
            bank(Action::capture, hand.player, facing);
            if (rules_.capture != Capture::opposite) bank(Action::capture, hand.player, hand.cell);
        }
    }

    void bank(Action action, Side player, int cell) {
        const std::uint8_t shells = std::exchange(position_.cells_[cell], 0);
        position_.cells_[position_.store_cell(player)] += shells;
        if (shells > 0) tell(action, player, cell, shells);
    }

    void run_race(Move starters_hole, Move others_hole) {
        position_.phase_ = Phase::play;
        Hand first = lift(position_.starter(), starters_hole);
        Hand second = lift(opponent(first.player), others_hole);
        while (first.shells > 0 || second.shells > 0) {
            if (first.shells > 0) drop(first);
            if (second.shells > 0) drop(second);
        }
        const bool second_is_due = ended_in_store(first) != ended_in_store(second)
                                       ? ended_in_store(second)
                                       : second.ticks < first.ticks;
        position_.mover_ = second_is_due ? second.player : first.player;
    }

    void end_round() {
        const int half = rules_.total_shells() / 2;
        const bool surplus = rules_.series == Series::surplus;
        if (surplus) position_.lead_ += position_.store(Side::south) - half;
        tell(Action::round_end, position_.starter(), 0, position_.round_);
        if (position_.round_is_final()) {
            position_.phase_ = Phase::over;
            position_.mover_ = Side::south;  // so that equal notation means equal positions
            return;
        }
        ++position_.round_;
        set_up_round(surplus ? half : position_.store(Side::south));
    }

    void set_up_round(int souths_shells) {
        tell(Action::new_round, position_.starter(), 0, position_.round_);
        position_.burnt_ = 0;
        fill_row(Side::south, souths_shells);
        fill_row(Side::north, rules_.total_shells() - souths_shells);
        position_.mover_ = position_.starter();
        position_.phase_ = rules_.opening == Opening::simultaneous ? Phase::open : Phase::play;
        if (rules_.opening == Opening::fixed) run_race(rules_.holes, rules_.holes);
    }

    void fill_row(Side side, int shells) {
        for (int number = rules_.holes; number >= 1; --number) {
            const int cell = position_.hole_cell(side, number);
            if (shells >= rules_.shells) {
                shells -= rules_.shells;
                position_.cells_[cell] = rules_.shells;
                tell(Action::fill, side, cell, rules_.shells);
            } else if (rules_.series == Series::burn) {
                position_.burnt_ |= 1U << cell;
                tell(Action::burn, side, cell);
            }
        }
        position_.cells_[position_.store_cell(side)] = static_cast<std::uint8_t>(shells);
        if (shells > 0) tell(Action::fill, side, position_.store_cell(side), shells);
    }

    Side owner(int cell) const { return cell <= rules_.holes ? Side::south : Side::north; }

    bool ended_in_store(const Hand& hand) const {
        return hand.cell == position_.store_cell(hand.player);
    }

    void tell(Action action, Side player, int cell = 0, int count = 0) {
        const int places = rules_.holes + 1;
        observer_(TraceEvent{action, player, {owner(cell), (cell + 1) % places}, count});
    }

    Position& position_;
    const Rules rules_;
    Observer observer_;
};

}  // namespace sungka
