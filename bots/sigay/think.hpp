/// Chooses a move by iterative deepening, on one or more threads, until a limit is reached.
#pragma once

#include <sungka/search.hpp>

#include "bots/sigay/hash_table.hpp"
#include "bots/sigay/knowledge.hpp"

namespace sungka::sigay {

Move think(const Position& position, Search& search, const Knowledge& knowledge, HashTable& table,
           int threads);

/// Builds the series forecast by searching each board that a later round can start with. Call it
/// before `knowledge` has a forecast.
SeriesForecast forecast_series(const Rules& rules, const Knowledge& knowledge);

}  // namespace sungka::sigay
