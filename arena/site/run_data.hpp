/// A run's view as the page reads it: a Run of page/types.d.ts.
#pragma once

#include "arena/report/run_view.hpp"
#include "arena/site/game_details.hpp"
#include "arena/site/site_options.hpp"

namespace sungka::arena {

JsonObject run_data(const RunView& view, const GameDetails& details, const SiteOptions& options);

}  // namespace sungka::arena
