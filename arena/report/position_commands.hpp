/// The commands that ask a bot about one position, for the user to paste.
#pragma once

#include <cstdint>
#include <string>

#include "arena/model/records.hpp"

namespace sungka::arena {

/// For whoever has the run's folder. `ply` counts from 1.
std::string rerun_command_for(std::string_view folder, std::int64_t game, std::int64_t ply);

/// The same for the position in which the game was forfeited.
std::string forfeit_command_for(std::string_view folder, std::int64_t game,
                                const GameRecord& record);

/// For anyone else. It names no file, so the reader must put their own bot in place of `bot`.
std::string ask_command_for(const Position& position, const BotLimits& limits,
                            std::string_view bot = "BOT");

}  // namespace sungka::arena
