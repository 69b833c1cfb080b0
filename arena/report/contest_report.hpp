/// A contest's ranking and rejections, for the host: as text, JSON and a grading sheet.
#pragma once

#include "arena/report/run_view.hpp"

namespace sungka::arena {

std::string contest_text(const RunView& view);

/// Adds `ranking`, `ranking_rule`, `house_bots` and `rejected`.
void add_contest(JsonObject& json, const RunView& view);

/// A row for every submission, by id.
std::string grades_csv(const RunView& view);

}  // namespace sungka::arena
