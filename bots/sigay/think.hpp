/// The choice of one move: ever deeper passes, on one thread or more, until a limit is reached.
#pragma once

#include <sungka/search.hpp>

#include "bots/sigay/hash_table.hpp"
#include "bots/sigay/knowledge.hpp"

namespace sungka::sigay {

Move think(const Position& position, Search& search, const Knowledge& knowledge, HashTable& table,
           int threads);

/// Searches each board that a later round can begin with. `knowledge` has no outlook yet.
Outlook survey_series(const Rules& rules, const Knowledge& knowledge);

}  // namespace sungka::sigay
