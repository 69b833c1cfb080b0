/// The sandwich estimate of a rating fit's covariance, with a pair as one observation.
#pragma once

#include <functional>

#include "arena/stats/matrix.hpp"
#include "arena/stats/rating_model.hpp"

namespace sungka::arena {

/// Calls `add` with each part of the variance of each link's points: the sandwich's filling.
/// `plain_covariance` gives a link's share of the inverse of the model's information.
void estimate_noise(const RatingModel& model,
                    const std::function<LinkMatrix(const Link&)>& plain_covariance,
                    const std::function<void(const Link&, const LinkMatrix&)>& add);

/// Over the model's unknowns, in logits squared.
SquareMatrix covariance_of_unknowns(const RatingModel& model);

}  // namespace sungka::arena
