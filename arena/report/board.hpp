/// A position drawn in text.
#pragma once

#include <string>

#include <sungka/position.hpp>

namespace sungka::arena {

/// "South" or "North".
std::string_view title_of(Side side);

/// South is below, and the shells travel anticlockwise.
std::string draw_board(const Position& position);

/// Who is due, or who has won.
std::string describe_state(const Position& position);

}  // namespace sungka::arena
