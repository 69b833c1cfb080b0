/// The sandwich estimate of a rating fit's covariance, with a pair as one observation.
#pragma once

#include "arena/stats/matrix.hpp"
#include "arena/stats/rating_model.hpp"

namespace sungka::arena {

/// Over the model's unknowns, in logits squared.
SquareMatrix covariance_of_unknowns(const RatingModel& model);

}  // namespace sungka::arena
