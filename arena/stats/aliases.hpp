/// `--alias OLD=NEW`: the user states that two names are one bot.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace sungka::arena {

/// `names` gives, for each name in the games, the one that its bot is rated under. Returns the same
/// after the aliases, which may form chains in any order. Throws InputError for one that names no
/// bot, gives a bot a second name, or leads in a circle.
std::map<std::string, std::string> with_aliases(const std::map<std::string, std::string>& names,
                                                const std::vector<std::string>& aliases);

}  // namespace sungka::arena
