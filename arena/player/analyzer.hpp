/// A bot that is asked about single positions, outside any game.
#pragma once

#include "arena/player/player.hpp"

namespace sungka::arena {

class Analyzer {
public:
    /// Throws InputError if the bot does not start.
    Analyzer(Launcher& launcher, std::stop_token stop, Entrant bot, const Rules& rules,
             const Timing& timing, int seed);

    struct Analysis {
        Move move;
        std::optional<int> score;
    };

    /// `limits` are depth, nodes or movetime. Throws InputError if the bot fails.
    Analysis ask(const Position& position, const BotLimits& limits);

    /// Starts a new game, so that the bot forgets its earlier searches.
    void forget();

    const Entrant& bot() const { return bot_; }

private:
    Entrant bot_;
    Timing timing_;
    int seed_;
    Player player_;
};

}  // namespace sungka::arena
