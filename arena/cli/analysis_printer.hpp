/// Prints the analysis of a run, as text or JSON.
#pragma once

#include "arena/analysis/run_analysis.hpp"

namespace sungka::arena {

/// Both return the number of games that have verdicts.
std::int64_t print_analysis_text(const std::string& folder, const RunAnalysis& analysis,
                                 const MoveSelection& selection);
std::int64_t print_analysis_json(const std::string& folder, const RunAnalysis& analysis,
                                 const MoveSelection& selection, bool finished);

}  // namespace sungka::arena
