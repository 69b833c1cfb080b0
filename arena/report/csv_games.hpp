/// Games as the rows of a CSV file.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

inline constexpr std::string_view csv_games_heading =
    "id,pair,rules,south,north,start,final,moves,margin,winner,termination\n";

/// Two lines, one for each game.
std::string csv_of(const Plan& plan, const PairRecord& pair);

}  // namespace sungka::arena
