/// A contest's ranking and rejections, for the host: as text and JSON.
#pragma once

#include "arena/report/run_view.hpp"

namespace sungka::arena {

std::string contest_text(const RunView& view);

/// Adds `ranking`, `ranking_rule`, `rejected` and the other fields of a contest.
void add_contest(JsonObject& json, const RunView& view);

/// Every entry, in the order of the ids.
std::vector<ContestEntry> entries_by_id(const Plan& plan);

}  // namespace sungka::arena
