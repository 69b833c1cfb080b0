/// Bots and their own settings, from the command line or a file's [[bot]] tables.
#pragma once

#include "arena/model/entrant.hpp"
#include "arena/options/settings.hpp"
#include "arena/options/toml_writer.hpp"

namespace sungka::arena {

inline constexpr std::size_t most_bots = 1000;

/// Groups words such as `minimax depth=6 greedy` into one table named "bot" for each bot.
std::vector<Settings> bots_from_words(const std::vector<std::string>& words);

/// The table of a bot that a flag names, from that and the settings that follow it.
Settings one_bot_from_words(const std::string& bot, const std::vector<std::string>& settings);

inline constexpr OptionSpec limit_flags[] = {
    {"tc", "TC",
     "game clock in seconds, as in 10+0.1 or 40/60 (default 1+0.01; in a contest 2+0.02)"},
    {"movetime", "MS", "time for each move, instead of a clock"},
    {"nodes", "N", "nodes for each move"},
    {"depth", "N", "depth for each move"},
};

inline constexpr BotLimits default_limits{.tc = TimeControl{Milliseconds(1000), Milliseconds(10)}};

/// Reads `limit_flags`. Returns `fallback` if none of them is set.
BotLimits read_limits(const Settings& settings, const BotLimits& fallback);
void write_limits(TomlWriter& toml, const BotLimits& limits);

Entrant read_entrant(const Settings& bot, const BotLimits& runs_limits);

/// Writes the [[bot]] table that `read_entrant` reads.
void write_entrant(TomlWriter& toml, const Entrant& bot);

/// Adds a number to each repeated name: "minimax", "minimax-2".
void make_names_distinct(std::vector<Entrant>& entrants);

}  // namespace sungka::arena
