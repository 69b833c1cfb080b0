/// Tells the user when the openings, not the bots, are deciding the games.
#pragma once

#include "arena/stats/tally.hpp"

namespace sungka::arena {

/// Empty unless nearly all pairs are level. `book_advice` is empty if a book would not help.
std::optional<std::string> level_pairs_warning(const Tally& tally, std::string_view book_advice);

}  // namespace sungka::arena
