/// Compares a bot's own rules code with the engine, through `query after`.
#pragma once

#include "arena/player/checker.hpp"

namespace sungka::arena {

class Player;

inline constexpr const char* simulation_check_name = "simulation";

/// `player` must hold a running bot, which a fault kills. The result is never `failed`, because no
/// game sends the query. Each answer may take `patience`, and a bot that would need longer than
/// that for all of them is asked fewer questions about each rule.
Finding check_simulation(Player& player, const Rules& rules, Duration patience);

}  // namespace sungka::arena
