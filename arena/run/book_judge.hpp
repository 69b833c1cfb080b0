/// Asks a bot whether positions are balanced, by ever deeper searches.
#pragma once

#include "arena/player/player.hpp"

namespace sungka::arena {

class BookJudge {
public:
    /// The bot's limits are depth, nodes or movetime. Throws InputError if it does not start.
    BookJudge(Launcher& launcher, std::stop_token stop, Entrant bot, const Rules& rules,
              const Timing& timing, int seed);

    /// The mover's margin under the deepest search, if it is at most `within` shells both at the
    /// bot's limits and one step deeper. Throws InputError if the bot fails.
    std::optional<double> balance_of(const Position& position, double within);

private:
    double margin_of(const Position& position, const BotLimits& limits);
    double margin_by_self_play(const Position& position, const BotLimits& limits);
    Answer ask(const Position& position, const BotLimits& limits);

    Entrant bot_;
    Timing timing_;
    Player player_;
    bool warned_of_no_score_ = false;
};

}  // namespace sungka::arena
