/// A team's requests for practice pairs, and their quota.
#pragma once

#include "arena/contest/hosted/ladder_ratings.hpp"

namespace sungka::arena {

/// Asks for one unrated pair. `opponent` is a name in the standings. Throws Refusal.
Practice ask_for_practice(Hosting& hosting, const LadderRatings& ratings, int team,
                          std::int64_t upload, const std::string& opponent);

int practice_left(const Hosting& hosting, int team);

}  // namespace sungka::arena
