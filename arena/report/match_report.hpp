/// The figures of two bots head to head.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/stats/pentanomial.hpp"

namespace sungka::arena {

std::string match_text(const Pentanomial& counts, const MatchEstimate& estimate);
void add_match(JsonObject& json, const Pentanomial& counts, const MatchEstimate& estimate);

/// "+35.0 ± 20.1", or ">+445.4 ± 500.2" after a sweep.
std::string elo_text(const MatchEstimate& estimate);

}  // namespace sungka::arena
