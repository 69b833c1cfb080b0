#include "arena/model/entrant.hpp"

#include <set>

#include "arena/base/digest.hpp"

namespace sungka::arena {

std::string Entrant::identity() const {
    std::set<std::string> settings;
    for (const OptionSetting& option : options) {
        settings.insert(lower_case(option.name) + '=' + option.value);
    }
    std::string text = program.hash + '\n' + limits.text();
    for (const std::string& setting : settings) text += '\n' + setting;
    return sha256(text);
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
