/// The figures of two bots head to head, and of an SPRT.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/stats/llr.hpp"

namespace sungka::arena {

std::string match_text(const Pentanomial& counts, const MatchEstimate& estimate);
void add_match(JsonObject& json, const Pentanomial& counts, const MatchEstimate& estimate);

/// "Elo +35.0 ± 20.1", or "Elo >+445.4 ± 500.2" after a sweep.
std::string elo_text(const MatchEstimate& estimate);

/// "LLR +1.23 (-2.94, +2.94)".
std::string llr_text(double llr, const SprtSettings& test);

std::string sprt_text(double llr, Verdict verdict, const SprtSettings& test);
void add_sprt(JsonObject& json, double llr, Verdict verdict, const SprtSettings& test);

}  // namespace sungka::arena
