/// The sequential probability ratio test on pentanomial counts.
#pragma once

#include "arena/model/names.hpp"
#include "arena/stats/pentanomial.hpp"

namespace sungka::arena {

enum class EloModel { normalized, logistic };

constexpr auto names_of(EloModel /*model*/) {
    return names("normalized", "logistic");
}

struct SprtSettings {
    double elo0 = 0;
    double elo1 = 5;
    double alpha = 0.05;
    double beta = 0.05;
    EloModel model = EloModel::normalized;
    int max_faults = 0;  ///< crashes and illegal moves that each bot is allowed
};

enum class SprtVerdict { undecided, h0, h1 };

struct LlrBounds {
    double lower = 0;
    double upper = 0;
};

double log_likelihood_ratio(const Pentanomial& counts, const SprtSettings& test);
LlrBounds llr_bounds(const SprtSettings& test);
SprtVerdict verdict_at(double llr, const SprtSettings& test);

}  // namespace sungka::arena
