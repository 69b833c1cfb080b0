/// The state of the whole contest as JSON, for the host.
#pragma once

#include "arena/server/call.hpp"

namespace sungka::arena {

JsonObject overview_json(const HostedContest& contest);

/// With `has_results`, a finished final also has the fields of `sungka contest --json`.
JsonObject final_json(const Hosting& hosting, const Final& final, bool has_results);

}  // namespace sungka::arena
