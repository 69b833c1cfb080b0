/// A contest's grading sheet.
#pragma once

#include "arena/report/run_view.hpp"

namespace sungka::arena {

/// CSV, with a row for every submission, by id.
std::string grades_csv(const RunView& view);

/// For a standing ladder, which has no grades: each version's id and alias.
std::string aliases_csv(const Plan& plan);

}  // namespace sungka::arena
