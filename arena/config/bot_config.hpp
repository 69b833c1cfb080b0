/// Bots and their own settings, from the command line or a file's [[bot]] tables.
#pragma once

#include "arena/config/settings.hpp"
#include "arena/model/entrant.hpp"

namespace sungka::arena {

inline constexpr std::size_t most_bots = 1000;

/// Groups words such as `minimax depth=6 greedy` into one table named "bot" for each bot.
std::vector<Settings> bots_from_words(const std::vector<std::string>& words);

/// Reads `tc`, `movetime`, `nodes` and `depth`; `fallback` if none of them is set.
BotLimits read_limits(const Settings& settings, const BotLimits& fallback);

Entrant read_entrant(const Settings& bot, const BotLimits& runs_limits);

/// Numbers the later of equal names: "minimax", "minimax-2".
void make_names_distinct(std::vector<Entrant>& entrants);

}  // namespace sungka::arena
