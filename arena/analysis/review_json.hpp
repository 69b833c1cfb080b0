/// Reviews for scripts.
#pragma once

#include "arena/analysis/review_text.hpp"
#include "arena/base/json_object.hpp"

namespace sungka::arena {

JsonObject move_json(const JudgedMove& move, std::string_view bot, const AskCommand& command);
JsonObject review_json(const NamedReview& bot, const AskCommand& command);

}  // namespace sungka::arena
