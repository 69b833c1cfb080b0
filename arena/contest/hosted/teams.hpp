/// Every team's state, kept in memory so that reading it waits for no disk.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

#include "arena/contest/hosted/team_state.hpp"

namespace sungka::arena {

class ContestStore;

/// A state never changes. A later one takes its place.
using TeamPointer = std::shared_ptr<const TeamState>;

/// Any thread may call it.
class Teams {
public:
    Teams(ContestStore& store, const HostingSettings& settings);

    TeamPointer at(int id) const;

    /// By id.
    std::vector<TeamPointer> all() const;

    /// Ignores letter case. Null if there is none.
    TeamPointer named(std::string_view name) const;

    /// Calls `work` with the team's present state, as one commit, and returns the state after it.
    TeamPointer change(int id, const std::function<void(const TeamState&)>& work);

    /// Call it after any other commit that bears on a team, still under the store's lock.
    TeamPointer reload(int id);
    void reload_all();

    /// Rises with each change.
    std::int64_t revision() const { return revision_; }

private:
    ContestStore& store_;
    const HostingSettings& settings_;
    mutable std::mutex mutex_;
    std::vector<TeamPointer> states_;
    std::atomic<std::int64_t> revision_ = 0;
};

}  // namespace sungka::arena
