/// The outcome of a Swiss or a knockout, for people and for programs.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/stats/bracket.hpp"
#include "arena/stats/swiss.hpp"

namespace sungka::arena {

std::string swiss_text(const Swiss& swiss, const Plan& plan);
JsonObject swiss_json(const Swiss& swiss, const Plan& plan);

std::string bracket_text(const Bracket& bracket, const Plan& plan);
JsonObject bracket_json(const Bracket& bracket, const Plan& plan);

}  // namespace sungka::arena
