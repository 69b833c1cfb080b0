/// Asks a bot for its move in single positions, each as the first of a new game.
#pragma once

#include "arena/options/settings.hpp"
#include "arena/process/local_launcher.hpp"
#include "arena/referee/referee.hpp"

namespace sungka::arena {

struct AskerSettings {
    Entrant bot;
    Timing timing;
    int seed = 1;
};

inline constexpr OptionSpec asker_flags[] = {
    {"movetime", "MS", "time for each position (default 100)"},
    {"nodes", "N", "nodes for each position"},
    {"depth", "N", "depth for each position"},
    {"tc", "TC", "a game clock, which is full for each position"},
    {"move-timeout", "S", "how long an answer may overrun before it is a hang (default 10)"},
    {"ready-timeout", "S", "how long the handshake or isready may take (default 10)"},
    {"seed", "TEXT", "decides the bot's option Seed (default: the same each time)"},
};

AskerSettings read_asker_settings(const Settings& bot, const Settings& flags);

class PositionAsker {
public:
    /// Throws InputError if the bot does not start. `listener` may be empty.
    PositionAsker(AskerSettings settings, const Rules& rules, const std::stop_token& stop,
                  Listener listener = {});

    /// This is not a game, so a late answer is accepted. A bot that has failed is started again.
    RefereedMove ask(const Position& position);

private:
    AskerSettings settings_;
    LocalLauncher launcher_;
    Player player_;
};

}  // namespace sungka::arena
