/// The sequential probability ratio test on pentanomial counts.
#pragma once

#include "arena/model/sprt_settings.hpp"
#include "arena/stats/pentanomial.hpp"

namespace sungka::arena {

enum class Verdict { undecided, h0, h1 };

struct LlrBounds {
    double lower = 0;
    double upper = 0;
};

double log_likelihood_ratio(const Pentanomial& counts, const SprtSettings& test);
LlrBounds llr_bounds(const SprtSettings& test);
Verdict verdict_at(double llr, const SprtSettings& test);

}  // namespace sungka::arena
