/// Tries each bot once before any game, so that a broken set-up is an error and not a forfeit.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/player/player.hpp"

namespace sungka::arena {

/// Leaves `player` ready with the bot. Throws InputError if the bot does not start or refuses an
/// option, and warns if it may not know the rules.
void prepare_or_refuse(Player& player, const Entrant& bot, const Rules& rules,
                       const Timing& timing);

/// `transcript` may be null.
void try_each_bot(const Plan& plan, Launcher& launcher, const std::stop_token& stop,
                  Transcript* transcript);

}  // namespace sungka::arena
