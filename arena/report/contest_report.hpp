/// A contest's final ranking and its rejections, for the host: as text, JSON and a grading sheet.
#pragma once

#include "arena/base/json_object.hpp"
#include "arena/stats/results.hpp"

namespace sungka::arena {

/// How this contest is ranked, tie-breaks included, in a sentence or two.
std::string ranking_rule(const Plan& plan);

std::string contest_text(const Results& results);

/// Adds `ranking`, `ranking_rule`, `house_bots` and `rejected`.
void add_contest(JsonObject& json, const Results& results);

/// A row for every submission, by id.
std::string grades_csv(const Results& results);

}  // namespace sungka::arena
