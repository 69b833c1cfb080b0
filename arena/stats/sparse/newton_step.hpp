/// The steps of a large field's fit, which need no dense matrix. Sweeps weigh too little to move
/// anything within a tier, so such a field is fitted within its tiers first, and then between them.
#pragma once

#include "arena/stats/rating_model.hpp"
#include "arena/stats/sparse/laplacian.hpp"

namespace sungka::arena {

// Each returns a change for every unknown of the model. `solver` has a node for each unknown and
// one for the ground, and keeps its factor from one step to the next.

/// Newton's step for the players' places in their tiers, and for South's advantage.
std::vector<double> step_within_tiers(const RatingModel& model, std::span<const Link> links,
                                      Laplacian& solver);

/// Newton's step for the tiers' places.
std::vector<double> step_between_tiers(const RatingModel& model, std::span<const Link> sweeps,
                                       Laplacian& solver);

/// A first step for the tiers' places, by least squares. A tier may belong thousands of Elo from
/// where it starts, and Newton's method is slow from so far away.
std::vector<double> first_step_between_tiers(const RatingModel& model, std::span<const Link> sweeps,
                                             Laplacian& solver);

}  // namespace sungka::arena
