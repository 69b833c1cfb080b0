/// What a move did, shell by shell: enough to animate it without knowing the rules.
#pragma once

#include <cstdint>
#include <vector>

#include <sungka/position.hpp>

namespace sungka {

/// A hole, or a store if `hole` is 0.
struct Place {
    Side side = Side::south;
    int hole = 0;

    bool operator==(const Place&) const = default;
};

enum class Action : std::uint8_t {
    lift,        ///< `player` picks up the `count` shells of `place`, to begin a move
    relay,       ///< like `lift`, to continue from the hole where the last shell fell
    drop,        ///< `player` drops one shell in `place`, and has `count` left in hand
    capture,     ///< the `count` shells of `place` go to the store of `player`
    sweep,       ///< like `capture`, because the other player has no shells
    extra_turn,  ///< `player` ended in their store and moves again
    pass,        ///< `player` is to move but has no shells
    round_end,   ///< round `count` is over
    new_round,   ///< round `count` is set up: the board is cleared, and `fill` and `burn` follow
    fill,        ///< `place` is given `count` shells
    burn,        ///< `place` is burnt for this round
};

struct TraceEvent {
    Action action = Action::lift;
    Side player = Side::south;
    Place place;
    int count = 0;

    bool operator==(const TraceEvent&) const = default;
};

using Trace = std::vector<TraceEvent>;

}  // namespace sungka
