/// What a team or the host may change of a team. Each function throws Refusal.
#pragma once

#include "arena/contest/hosted/hosting.hpp"

namespace sungka::arena {

/// Pins an on-time upload for the final, or unpins.
TeamPointer pin(Hosting& hosting, int team, std::optional<std::int64_t> upload);

/// An empty field stays as it is.
struct TeamChange {
    std::optional<std::optional<Moment>> deadline;  ///< empty within for the common one
    std::optional<std::string> alias;
    std::optional<bool> withdrawn;
    std::optional<int> storage_mb;
};

/// For the host.
TeamPointer change_team(Hosting& hosting, int team, const TeamChange& change);

/// For the host: has a rejected upload checked again.
TeamPointer check_again(Hosting& hosting, int team, std::int64_t upload);

/// For the host: ends the wait for an upload that this machine cannot check.
TeamPointer reject_unchecked(Hosting& hosting, int team, std::int64_t upload,
                             const std::string& reason);

}  // namespace sungka::arena
