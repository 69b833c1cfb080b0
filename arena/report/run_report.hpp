/// What is said of a whole run, for people and for programs.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/stats/results.hpp"

namespace sungka::arena {

/// What is about to be played, in one line.
std::string plan_text(const Plan& plan);

std::string run_text(const Results& results);
JsonObject run_json(const Results& results);

/// The Elo and LLR of two bots, or tuned values, for the end of a progress line; otherwise empty.
std::string live_figures(const Results& results);

/// What makes these results less telling than they look, each with its remedy.
std::vector<std::string> run_warnings(const Results& results);

}  // namespace sungka::arena
