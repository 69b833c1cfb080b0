/// The part of a run's view that only a contest has.
#pragma once

#include "arena/formats/contest_table.hpp"
#include "arena/report/run_view.hpp"

namespace sungka::arena {

/// Call it once the view has its ranking and places.
void add_contest_view(const ContestTable& table, RunView& view);

}  // namespace sungka::arena
