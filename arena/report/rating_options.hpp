/// A run's rating settings as the options of a fit.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/stats/ratings.hpp"

namespace sungka::arena {

/// `names` are those of the first bots. Throws InputError if an anchor names none of them.
RatingOptions rating_options(const RatingSettings& rating, const std::vector<std::string>& names);

}  // namespace sungka::arena
