/// Finds a request's route, checks who may call it, and turns what is thrown into a status.
#pragma once

#include "arena/server/call.hpp"

namespace sungka::arena {

const std::vector<Route>& all_routes();

Reception route_request(HttpRequest request, ServerState& server, HostedContest& contest);

}  // namespace sungka::arena
