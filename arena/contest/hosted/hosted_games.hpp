/// Plays a hosted contest's ladder, milestones and practice.
#pragma once

#include "arena/contest/hosted/ladder_ratings.hpp"

namespace sungka::arena {

/// Plays until it is stopped. If it throws, the pairs in play are dropped, and it may be called
/// again.
void play_hosted_games(Hosting& hosting, const LadderRatings& ratings, const std::stop_token& stop);

}  // namespace sungka::arena
