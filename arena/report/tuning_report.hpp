/// The outcome of a tuning run, for people and for programs.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/stats/tuning.hpp"

namespace sungka::arena {

/// The values, and the lines to paste into a command and into a TOML file.
std::string tuning_text(const Tuning& tuning, const Plan& plan);
JsonObject tuning_json(const Tuning& tuning, const Plan& plan);

/// The first few values, for the end of a progress line.
std::string tuning_figures(const Tuning& tuning);

}  // namespace sungka::arena
