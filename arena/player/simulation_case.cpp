#include "arena/player/simulation_case.hpp"

#include <algorithm>

#include <sungka/game.hpp>

namespace sungka::arena {
namespace {

/// The bits of MoveTraits that follow those of the rules.
enum class Circumstance {
    first_hole_lifted = tested_rule_count,
    last_hole_lifted,
    lands_in_first_hole,
    lands_in_last_hole,
    faces_shells,
    faces_no_shells,
    faces_burnt_hole,
    diverted_last_shell,
    lifted_hole_sown,
    lands_in_lifted_hole,
    second_circuit,
    second_relay,
    mover_passes,
    other_passes,
    mover_sweeps,
    other_sweeps,
    sows_empty_row,
    empties_own_row,
    even_round,
    hands_meet,
    hands_face,
    hands_tie,
    starter_is_quicker,
    other_is_quicker,
    both_in_store,
    game_ends,
    fills_one_hole,
    south_wins_round,
    north_wins_round,
};

bool has_no_shells(const Position& position, Side side) {
    for (int hole = 1; hole <= position.rules().holes; ++hole) {
        if (position.hole(side, hole) > 0) return false;
    }
    return true;
}

/// Reads a move's traits from its trace, as far as the end of the round.
class TraitReader {
public:
    explicit TraitReader(const SimulationCase& played)
        : played_(played), before_(played.before), holes_(before_.rules().holes) {
        for (const Side side : {Side::south, Side::north}) {
            for (int hole = 1; hole <= holes_; ++hole)
                shells({side, hole}) = before_.hole(side, hole);
        }
    }

    MoveTraits read(const Trace& trace) {
        for (const TraceEvent& event : trace) {
            if (event.action == Action::round_end) break;
            note_event(event);
        }
        note_positions();
        if (before_.phase() == Phase::open) note_race();
        if (played_.after_as_last_round.over()) note_round_end();
        return traits_;
    }

    int drops() const { return hands_[0].drops + hands_[1].drops; }
    Place landing() const { return last_drop_.place; }

private:
    struct Hand {
        Place lifted;
        Place last;
        int drops = 0;
        int drops_since_lift = 0;
        int relays = 0;
    };

    template <class Trait>
    void note(Trait trait, bool holds = true) {
        if (holds) traits_.set(static_cast<std::size_t>(trait));
    }

    int& shells(Place place) { return shells_[index_of(place.side)][place.hole]; }

    Place facing(Place place) const { return {opponent(place.side), holes_ + 1 - place.hole}; }

    void note_event(const TraceEvent& event) {
        Hand& hand = hands_[index_of(event.player)];
        const bool by_mover = event.player == before_.mover();
        if (event.action == Action::drop) return note_drop(event, hand);
        if (event.action == Action::lift || event.action == Action::relay) {
            hand.lifted = hand.last = event.place;
            hand.drops_since_lift = 0;
            note(Circumstance::second_relay, event.action == Action::relay && ++hand.relays > 1);
        } else if (event.action == Action::pass) {
            note(by_mover ? Circumstance::mover_passes : Circumstance::other_passes);
        } else if (event.action == Action::sweep) {
            note(by_mover ? Circumstance::mover_sweeps : Circumstance::other_sweeps);
            note(TestedRule::empty_row);
        }
        if (event.action != Action::pass && event.action != Action::extra_turn) {
            shells(event.place) = 0;
        }
    }

    void note_drop(const TraceEvent& drop, Hand& hand) {
        const bool own = drop.place.side == drop.player;
        ++hand.drops;
        note(TestedRule::circuit, own && hand.last.side != drop.player);
        note(Circumstance::second_circuit, ++hand.drops_since_lift > 2 * (2 * holes_ + 1));
        note(Circumstance::lifted_hole_sown, drop.place == hand.lifted);
        note(Circumstance::lands_in_lifted_hole, drop.place == hand.lifted && drop.count == 0);
        note(Circumstance::sows_empty_row, !own && has_no_shells(before_, drop.place.side));
        // The order within a tick matters only where a last shell falls by the other hand's.
        const bool ends_tick = last_drop_.player != drop.player && drop.player != before_.starter();
        if (ends_tick && drop.place.hole > 0 && std::min(last_drop_.count, drop.count) == 0) {
            note(Circumstance::hands_meet, last_drop_.place == drop.place);
            note(Circumstance::hands_face, last_drop_.place == facing(drop.place));
        }
        if (drop.count == 0) note_landing(drop.place, own);
        ++shells(drop.place);
        hand.last = drop.place;
        last_drop_ = drop;
    }

    void note_landing(Place place, bool own) {
        if (place.hole == 0) {
            return own ? note(TestedRule::extra_turn) : note(Circumstance::diverted_last_shell);
        }
        note(Circumstance::lands_in_first_hole, place.hole == 1);
        note(Circumstance::lands_in_last_hole, place.hole == holes_);
        if (shells(place) > 0) return note(own ? TestedRule::own_relay : TestedRule::others_relay);
        note(own ? TestedRule::capture : TestedRule::sowing);
        const Place other = facing(place);
        note(shells(other) > 0 ? Circumstance::faces_shells : Circumstance::faces_no_shells);
        note(Circumstance::faces_burnt_hole, own && before_.burnt(other.side, other.hole));
    }

    void note_positions() {
        const Position& after = played_.after_as_last_round;
        for (const Side side : {Side::south, Side::north}) {
            note(TestedRule::burnt_holes, before_.burnt(side, 1));
            note(TestedRule::empty_row,
                 !after.over() && (has_no_shells(before_, side) || has_no_shells(after, side)));
        }
        note(TestedRule::solo, before_.phase() == Phase::solo);
        note(Circumstance::empties_own_row, has_no_shells(after, before_.mover()));
        note(Circumstance::first_hole_lifted, played_.move == 1);
        note(Circumstance::last_hole_lifted, played_.move == holes_);
        note(Circumstance::even_round, before_.round() % 2 == 0);
    }

    void note_race() {
        const Hand& starters = hands_[index_of(before_.starter())];
        const Hand& others = hands_[index_of(opponent(before_.starter()))];
        note(TestedRule::race);
        note(Circumstance::hands_tie, starters.drops == others.drops);
        note(Circumstance::starter_is_quicker, starters.drops < others.drops);
        note(Circumstance::other_is_quicker, starters.drops > others.drops);
        note(Circumstance::both_in_store, starters.last.hole == 0 && others.last.hole == 0);
    }

    void note_round_end() {
        const int souths = played_.after_as_last_round.store(Side::south);
        const int norths = played_.after_as_last_round.store(Side::north);
        note(TestedRule::round_end);
        note(TestedRule::next_round, before_.round() < before_.rules().rounds);
        note(Circumstance::game_ends, played_.after.over());
        note(Circumstance::fills_one_hole, std::min(souths, norths) == before_.rules().shells);
        note(Circumstance::south_wins_round, souths > norths);
        note(Circumstance::north_wins_round, souths < norths);
    }

    const SimulationCase& played_;
    const Position& before_;
    int holes_;
    std::array<std::array<int, max_holes + 1>, 2> shells_{};  ///< by side and Place::hole
    std::array<Hand, 2> hands_;
    TraceEvent last_drop_;
    MoveTraits traits_;
};

}  // namespace

SimulationCase make_case(const Position& before, Move move, Move others_choice) {
    const bool is_race = before.phase() == Phase::open;
    Game game(before);
    if (is_race) game.play(move);
    const Trace trace = game.play_traced(is_race ? others_choice : move);
    Position last_round = before.as_last_round();
    is_race ? last_round.race(move, others_choice) : last_round.play(move);

    SimulationCase played{before, move, others_choice, game.position(), last_round};
    TraitReader reader(played);
    played.traits = reader.read(trace);
    played.drops = reader.drops();
    played.landing = reader.landing();
    for (int rule = 0; rule < tested_rule_count; ++rule) {
        if (played.traits[rule]) played.rule = static_cast<TestedRule>(rule);
    }
    return played;
}

}  // namespace sungka::arena
