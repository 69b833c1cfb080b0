/// A position drawn in text.
#pragma once

#include <string>

#include <sungka/position.hpp>

namespace sungka::arena {

/// "South" or "North".
std::string_view title_of(Side side);

struct BoardStyle {
    Side below = Side::south;
    bool colour = false;
};

/// The shells travel anticlockwise, so each store is at its owner's right hand.
std::string draw_board(const Position& position, const BoardStyle& style = {});

/// Who is to move, or who has won.
std::string describe_state(const Position& position);

}  // namespace sungka::arena
