/// A Plan written back as a tournament file, with which a run can be repeated.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

/// Writes plan.toml, and beside it the run's book if it has one.
void write_plan_file(Plan plan, const RunFolder& folder);

}  // namespace sungka::arena
