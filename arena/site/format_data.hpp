/// What the page draws of a Swiss, a knockout and a tuning run. Each is empty in any other format.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/stats/results.hpp"

namespace sungka::arena {

std::optional<JsonObject> swiss_data(const Results& results);
std::optional<JsonObject> bracket_data(const Results& results);
std::optional<JsonObject> tuning_data(const Results& results);

}  // namespace sungka::arena
