/// An SPRT for the terminal, for JSON and for the site.
#pragma once

#include "arena/report/run_view.hpp"
#include "arena/stats/sprt.hpp"

namespace sungka::arena {

std::string sprt_text(double llr, SprtVerdict verdict, const SprtSettings& test);
void add_sprt(JsonObject& json, double llr, SprtVerdict verdict, const SprtSettings& test);

TestResult test_result_of(SprtVerdict verdict);

}  // namespace sungka::arena
