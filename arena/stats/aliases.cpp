#include "arena/stats/aliases.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <sungka/error.hpp>

#include "engine/text.hpp"

namespace sungka::arena {
namespace {

using Names = std::map<std::string, std::string>;

struct Alias {
    std::string from;
    std::string to;
};

/// A name may hold "=", so the text is split at the first "=" that follows a known name.
Alias parse_alias(const std::string& text, const Names& names) {
    std::size_t cut = text.find('=');
    for (auto at = cut; at != std::string::npos; at = text.find('=', at + 1)) {
        if (!names.contains(std::string(trim(text.substr(0, at))))) continue;
        cut = at;
        break;
    }
    const std::string_view whole = text;
    if (cut == std::string::npos || trim(whole.substr(cut + 1)).empty()) {
        throw InputError("--alias must be OLD=NEW, not " + quote(text));
    }
    return {std::string(trim(whole.substr(0, cut))), std::string(trim(whole.substr(cut + 1)))};
}

[[noreturn]] void refuse_unknown(const std::string& name, const Names& names) {
    std::vector<std::string_view> known;
    std::vector<std::string_view> namesakes;
    for (const auto& [label, bot] : names) {
        known.push_back(label);
        if (label.starts_with(name + '@')) namesakes.push_back(label);
    }
    if (namesakes.empty()) {
        throw InputError("--alias: no bot is named " + quote(name) + suggestion(name, known));
    }
    throw InputError(fmt::format("--alias: several bots are named {}. Say which: {}", quote(name),
                                 list_choices(namesakes)));
}

class Renaming {
public:
    explicit Renaming(const Names& names) : names_(names) {}

    void add(const Alias& alias) {
        const std::string& earlier =
            targets_.try_emplace(bot_of(alias.from), alias.to).first->second;
        if (bot_of(earlier) == bot_of(alias.to)) return;
        throw InputError(fmt::format("--alias gives {} two names: {} and {}", quote(alias.from),
                                     quote(earlier), quote(alias.to)));
    }

    /// The last name of the chain of aliases that begins at `name`.
    std::string end_of_chain(std::string name) const {
        for (std::size_t steps = 0; steps <= targets_.size(); ++steps) {
            const auto target = targets_.find(bot_of(name));
            if (target == targets_.end()) return name;
            if (bot_of(target->second) == target->first) return target->second;
            name = target->second;
        }
        throw InputError("--alias leads in a circle through " + quote(name));
    }

    const std::string& bot_of(const std::string& name) const {
        const auto known = names_.find(name);
        return known == names_.end() ? name : known->second;
    }

private:
    const Names& names_;
    Names targets_;  ///< by bot
};

}  // namespace

Names with_aliases(const Names& names, const std::vector<std::string>& aliases) {
    std::vector<Alias> parsed;
    parsed.reserve(aliases.size());
    for (const std::string& text : aliases) parsed.push_back(parse_alias(text, names));

    Renaming renaming(names);
    for (const Alias& alias : parsed) {
        const auto leads_to_it = [&](const Alias& other) {
            return other.to == alias.from && other.from != alias.from;
        };
        if (!names.contains(alias.from) && std::ranges::none_of(parsed, leads_to_it)) {
            refuse_unknown(alias.from, names);
        }
        renaming.add(alias);
    }
    // A joined bot has several names, and takes the one that an alias calls it by.
    Names chosen;
    for (const Alias& alias : parsed) {
        const std::string end = renaming.end_of_chain(alias.from);
        chosen.try_emplace(renaming.bot_of(end), end);
    }
    Names renamed;
    for (const auto& [name, bot] : names) {
        const std::string end = renaming.end_of_chain(bot);
        renamed[name] = chosen.try_emplace(renaming.bot_of(end), end).first->second;
    }
    return renamed;
}

}  // namespace sungka::arena
