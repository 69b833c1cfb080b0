/// Finds what makes a run's results less reliable than they look.
#pragma once

#include "arena/report/run_view.hpp"

namespace sungka::arena {

/// The value for `RunView::warnings`, from the rest of the view.
std::vector<std::string> run_warnings(const RunView& view);

}  // namespace sungka::arena
