/// A run's view as text for the terminal, and as JSON.
#pragma once

#include "arena/report/run_view.hpp"

namespace sungka::arena {

std::string run_text(const RunView& view);
JsonObject run_json(const RunView& view);

}  // namespace sungka::arena
