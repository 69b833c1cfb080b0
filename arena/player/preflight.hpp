/// Tries each bot once before any game, so that a broken set-up is an error and not a forfeit.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/player/player.hpp"

namespace sungka::arena {

/// Prepares the bot in `player`. Throws InputError if the bot does not start or refuses an option,
/// and warns if it may not know the rules.
void prepare_or_refuse(Player& player, const Entrant& bot, const Rules& rules,
                       const Timing& timing);

/// Records the lines of a bot's trial. `transcript` may be null.
Listener trial_listener(const Entrant& bot, Transcript* transcript);

/// Gets the options that a bot lists, and throws InputError if they do not suit the run.
using OptionsCheck = std::function<void(const Entrant&, const Options&)>;

/// `transcript` may be null, and `check` empty.
void try_each_bot(const Plan& plan, Launcher& launcher, const std::stop_token& stop,
                  Transcript* transcript, const OptionsCheck& check);

}  // namespace sungka::arena
