/// A contest's grading sheet.
#pragma once

#include "arena/report/run_view.hpp"

namespace sungka::arena {

/// CSV, with a row for every submission, by id.
std::string grades_csv(const RunView& view);

/// For a standing ladder, which has no grades: each version's id and alias.
std::string aliases_csv(const Plan& plan);

/// The parts of that sheet's lines that follow the id and the alias, with no line end.
std::string grade_headings(const Plan& plan);
std::string grade_fields(const RunView& view, const ContestEntry& entry);
std::string grade_fields_without_entry(const Plan& plan, std::string_view status,
                                       const std::string& reason);

}  // namespace sungka::arena
