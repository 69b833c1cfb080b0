#include "arena/player/simulation_rules.hpp"

namespace sungka::arena {
namespace {

std::string capture_statement(Capture capture) {
    constexpr const char* by_setting[] = {
        "Under capture=none, a last shell in an empty hole of the mover's stays there, and nothing "
        "is captured.",
        "Under capture=opposite, a last shell in an empty hole of the mover's stays there, and the "
        "shells of the facing hole go to the mover's store.",
        "Under capture=both, a last shell in an empty hole of the mover's goes to the mover's "
        "store with the shells of the facing hole, even if that is empty.",
        "Under capture=both-if-occupied, a last shell in an empty hole of the mover's goes to the "
        "mover's store with the shells of the facing hole, but stays if that is empty."};
    return std::string(by_setting[static_cast<int>(capture)]) +
           (capture == Capture::none ? "" : " Of N holes, hole k faces hole N + 1 - k.") +
           " A last shell in the opponent's row never captures.";
}

std::string relay_statement(Relay relay) {
    return std::string(relay == Relay::own
                           ? "Under relay=own, a last shell in a hole of the mover's that held "
                             "shells is lifted with them, and sown on. In the opponent's row the "
                             "move ends."
                           : "Under relay=any, a last shell in a hole that held shells, in either "
                             "row, is lifted with them, and sown on.") +
           " A move may relay many times, but never from a hole that was empty.";
}

RuleWording empty_row_wording(sungka::Ending ending) {
    const std::string when =
        "An empty row matters only after a move, and only if its owner is to "
        "move. Then, under ending=";
    if (ending == sungka::Ending::sweep) {
        return {"sweep", when +
                             "sweep, the other player's shells go to that other player's store, "
                             "and the round is over."};
    }
    if (ending == sungka::Ending::pass) {
        return {"pass", when + "pass, the other player moves at once, and sows as usual."};
    }
    return {"solo", when +
                        "solo, the other player moves at once, and the phase becomes solo. "
                        "Until then the empty row is sown as usual."};
}

std::string next_round_statement(const Rules& rules) {
    std::string text =
        "Under series=surplus, South's store minus half of all the shells is added to the lead, "
        "and the board starts full again.";
    if (rules.series != Series::surplus) {
        text = std::string(
                   "Each player fills holes from their own store, from the last hole "
                   "down, and keeps the rest there. Under series=") +
               (rules.series == Series::burn ? "burn the unfilled holes are burnt."
                                             : "refill the unfilled holes stay in play.") +
               " The game is over if a player cannot fill one.";
    }
    text += " South starts odd rounds, and North even ones.";
    if (rules.opening == Opening::fixed) text += " The race from both last holes is run at once.";
    return text + " A bot that simulates one round may answer with its end: \"- over\".";
}

}  // namespace

RuleWording wording_of(TestedRule rule, const Rules& rules) {
    switch (rule) {
        case TestedRule::extra_turn:
            return {"extra turn",
                    "The mover moves again if the last shell lands in the mover's store. After any "
                    "other move the opponent is to move."};
        case TestedRule::sowing:
            return {"sowing",
                    "Lift all the shells, and drop one in each following place: the mover's higher "
                    "holes, the mover's store, and the opponent's holes from 1. A last shell in "
                    "the store, or in an empty hole of the opponent's, stays there."};
        case TestedRule::capture: return {"capture", capture_statement(rules.capture)};
        case TestedRule::own_relay:
        case TestedRule::others_relay: return {"relay", relay_statement(rules.relay)};
        case TestedRule::circuit:
            return {"circuit",
                    "After the opponent's last hole comes the mover's hole 1: the opponent's store "
                    "gets no shell. The hole that was emptied is sown like any other."};
        case TestedRule::round_end:
            return {"end of a round",
                    "A round goes on until both rows are empty, even if one store has most of the "
                    "shells. After the last round the mover is - and the phase is over, and under "
                    "series=surplus the lead includes that round."};
        case TestedRule::empty_row: return empty_row_wording(rules.ending);
        case TestedRule::solo:
            return {"solo",
                    "In phase solo, each shell that would drop in a hole of the passer's goes to "
                    "the passer's store, and the hand goes on into the mover's holes. A last shell "
                    "in the passer's store ends the move. The same player always moves again."};
        case TestedRule::burnt_holes:
            return {"burnt holes",
                    "A burnt hole is written x, and keeps its number. Every hand passes over it "
                    "without dropping a shell. It counts as empty for a capture, and for the end "
                    "of a round."};
        case TestedRule::race:
            return {"race",
                    "Both players lift. On each tick the starter (South in odd rounds) drops one "
                    "shell, and then the other does. A last shell takes effect at once, and a "
                    "relay costs no tick. Next to move is the only player who ended in their "
                    "store, or else the one with fewer ticks, or else the starter. The query gives "
                    "the mover's choice first."};
        case TestedRule::next_round: break;
    }
    return {"next round", next_round_statement(rules)};
}

}  // namespace sungka::arena
