/// Builds a run's RunView from its results.
#pragma once

#include "arena/formats/results.hpp"
#include "arena/report/run_view.hpp"

namespace sungka::arena {

RunView view_of(const Results& results);

/// A few figures for a progress line, each after two spaces. It is far quicker than `view_of`.
std::string progress_of(const Results& results);

/// What is about to be played, in one line.
std::string describe_plan(const Plan& plan);

}  // namespace sungka::arena
