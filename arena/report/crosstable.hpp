/// What each bot scored against each other, in the games that the ratings count.
#pragma once

#include "arena/report/standings.hpp"

namespace sungka::arena {

/// A row and a column for each bot, in the order of the standings.
std::string crosstable_text(const Standings& standings);

/// One object for each two bots that met, seen from the higher-placed.
std::vector<JsonObject> crosstable_json(const Standings& standings);

}  // namespace sungka::arena
