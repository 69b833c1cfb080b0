#include "arena/contest/hosted/teams.hpp"

#include <algorithm>

#include "arena/store/contest_store.hpp"

namespace sungka::arena {

Teams::Teams(ContestStore& store, const HostingSettings& settings)
    : store_(store), settings_(settings) {
    reload_all();
}

TeamPointer Teams::at(int id) const {
    {
        const std::scoped_lock lock(mutex_);
        if (id <= std::ssize(states_)) return states_.at(id - 1);
    }
    // The team is in the store, so the thread that has added it is about to load it.
    const auto stored = store_.lock();
    const std::scoped_lock lock(mutex_);
    return states_.at(id - 1);
}

std::vector<TeamPointer> Teams::all() const {
    const std::scoped_lock lock(mutex_);
    return states_;
}

TeamPointer Teams::named(std::string_view name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(states_, [&](const TeamPointer& state) {
        return equal_ignoring_case(state->team.name, name);
    });
    return found == states_.end() ? nullptr : *found;
}

TeamPointer Teams::change(int id, const std::function<void(const TeamState&)>& work) {
    const auto locked = store_.lock();
    store_.commit([&] { work(*at(id)); });
    return reload(id);
}

TeamPointer Teams::reload(int id) {
    const auto locked = store_.lock();
    const auto state = std::make_shared<TeamState>(
        TeamState{store_.team(id), store_.members(id), store_.uploads_of(id),
                  store_.versions_of(id), store_.milestone_tries_of(id)});
    state->derive(settings_);
    const std::scoped_lock lock(mutex_);
    states_.resize(std::max<std::size_t>(states_.size(), id));
    states_[id - 1] = state;
    ++revision_;
    return state;
}

void Teams::reload_all() {
    const auto locked = store_.lock();
    for (const Team& team : store_.teams()) reload(team.id);
}

}  // namespace sungka::arena
