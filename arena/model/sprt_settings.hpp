/// What an SPRT asks, and how sure it has to be.
#pragma once

#include "arena/model/names.hpp"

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

}  // namespace sungka::arena
