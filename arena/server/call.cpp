#include "arena/server/call.hpp"

namespace sungka::arena {

TeamPointer Call::team() const {
    const std::optional<std::string> name = request.parameter("team");
    if (!name && is_host()) throw Refusal("the host must name a team, as in ?team=NAME");
    TeamPointer state =
        name ? hosting.teams.named(*name) : hosting.teams.at(person.value().team.value());
    if (!state || !acts_for(state->team.id)) throw Refusal::no_such("team");
    return state;
}

std::int64_t Call::id(const std::string& thing) const {
    const auto number = to_number<std::int64_t>(argument);
    if (!number || *number < 1 || *number == INT64_MAX) throw Refusal::no_such(thing);
    return *number;
}

TeamPointer Call::team_of_upload() const {
    const auto locked = hosting.store.lock();
    const std::optional<int> owner = hosting.store.team_of_upload(id("upload"));
    if (!owner || !acts_for(*owner)) throw Refusal::no_such("upload");
    return hosting.teams.at(*owner);
}

std::optional<std::int64_t> Call::number_parameter(std::string_view name) const {
    const std::optional<std::string> text = request.parameter(name);
    if (!text) return std::nullopt;
    return refusing_bad_input([&] { return whole_number(name, *text, 1, INT64_MAX - 1); });
}

std::optional<int> Call::final_parameter() const {
    const std::optional<std::int64_t> number = number_parameter("final");
    if (number > INT32_MAX) throw Refusal::no_such("final");
    return number;
}

}  // namespace sungka::arena
