/// Where a run's openings come from. Each source has its own Elo scale, whatever the seed.
#pragma once

#include "arena/model/plan.hpp"

namespace sungka::arena {

/// "random", "start", "balanced 1" with the judge's version, or "book DIGEST NAME". A book's
/// digest is of its positions in any order.
std::string opening_source(const Plan& plan);

/// A book's name is not part of the source.
bool is_same_source(std::string_view left, std::string_view right);

/// As in "the book a.txt (1a2b3c)".
std::string describe_source(std::string_view source);

}  // namespace sungka::arena
