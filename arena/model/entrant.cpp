#include "arena/model/entrant.hpp"

#include <algorithm>

#include "arena/base/errors.hpp"
#include "arena/model/bot_identity.hpp"

namespace sungka::arena {

const Program& Entrant::program_in(std::int64_t pair) const {
    for (const EarlierProgram& version : earlier) {
        if (pair <= version.last_pair && !std::ranges::binary_search(version.unplayed, pair)) {
            return version.program;
        }
    }
    return program;
}

std::string Entrant::identity() const {
    return identity_of(*this, program).hash;
}

std::vector<std::int64_t> Entrant::games_of_changes() const {
    std::vector<std::int64_t> games;
    for (const EarlierProgram& version : earlier) {
        const std::int64_t pair =
            version.unplayed.empty() ? version.last_pair + 1 : version.unplayed.front();
        if (version.last_pair > 0 && (games.empty() || games.back() != 2 * pair - 1)) {
            games.push_back(2 * pair - 1);
        }
    }
    return games;
}

void set_equal_terms(Entrant& bot, ContestRole role) {
    bot.restart = true;
    bot.pinned = true;
    if (role == ContestRole::entry) bot.idle_allowance = std::chrono::seconds(5);
}

std::vector<std::string> entrant_names(const std::vector<Entrant>& entrants) {
    std::vector<std::string> names;
    names.reserve(entrants.size());
    for (const Entrant& entrant : entrants) names.push_back(entrant.name);
    return names;
}

int bot_named(std::string_view name, const std::vector<std::string>& names) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return static_cast<int>(found - names.begin());
    const std::vector<std::string_view> choices(names.begin(), names.end());
    throw InputError("no bot is named " + quote(name) + suggestion(name, choices));
}

void set_option(std::vector<OptionSetting>& options, const OptionSetting& setting) {
    for (OptionSetting& option : options) {
        if (equal_ignoring_case(option.name, setting.name)) {
            option.value = setting.value;
            return;
        }
    }
    options.push_back(setting);
}

}  // namespace sungka::arena
