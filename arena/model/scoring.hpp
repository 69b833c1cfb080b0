/// What counts as one result.
#pragma once

#include "arena/model/names.hpp"

namespace sungka::arena {

enum class Scoring {
    game,  ///< each game is a win, draw or loss
    pair,  ///< the two margins are added, and the pair is one win, draw or loss
};

constexpr auto names_of(Scoring /*scoring*/) {
    return names("game", "pair");
}

}  // namespace sungka::arena
