/// The review of a game that a person has played in the terminal.
#pragma once

#include "arena/model/records.hpp"
#include "arena/report/board.hpp"

namespace sungka::arena {

/// The person sat on the side that `style` draws below.
void print_review(const GameRecord& game, const std::string& bot, const BoardStyle& style);

}  // namespace sungka::arena
