/// A bot that is asked about single positions, outside any game.
#pragma once

#include "arena/player/player.hpp"

namespace sungka::arena {

class Adviser {
public:
    /// Throws InputError if the bot does not start.
    Adviser(Launcher& launcher, std::stop_token stop, Entrant bot, const Rules& rules,
            const Timing& timing, int seed);

    struct Advice {
        Move move;
        std::optional<int> score;
    };

    /// `limits` are depth, nodes or movetime. Throws InputError if the bot fails.
    Advice ask(const Position& position, const BotLimits& limits);

    /// Has the bot begin a new game, so that it remembers no earlier search.
    void forget();

    const Entrant& bot() const { return bot_; }

private:
    Entrant bot_;
    Timing timing_;
    int seed_;
    Player player_;
};

}  // namespace sungka::arena
