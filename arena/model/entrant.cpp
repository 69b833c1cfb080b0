#include "arena/model/entrant.hpp"

#include <algorithm>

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
