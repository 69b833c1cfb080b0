/// Asks a bot whether positions make good openings, by searches of increasing depth.
#pragma once

#include "arena/player/analyzer.hpp"

namespace sungka::arena {

class BookJudge {
public:
    /// The bot's limits are depth, nodes or movetime. If `decisive`, a position passes only if a
    /// deeper search beats a shallower one from it. Throws InputError if the bot does not start.
    BookJudge(Launcher& launcher, const std::stop_token& stop, const Entrant& bot,
              const Rules& rules, const Timing& timing, int seed, bool decisive);

    /// The mover's margin under the deepest search, if it is at most `within` shells both at the
    /// bot's limits and one step deeper. Throws InputError if the bot fails.
    std::optional<double> balance_of(const Position& position, double within);

    /// Afterwards the verdicts do not depend on what was judged before.
    void forget() { expert_.forget(); }

private:
    struct Seat {
        Analyzer& analyzer;
        BotLimits limits;
    };

    /// The mover's margin, when the round is played out.
    static int play_out(Position position, const Seat& mover, const Seat& other);

    double margin_of(const Position& position, const BotLimits& limits);
    bool expert_wins_pair(const Position& position);

    Analyzer expert_;

    /// A separate process, so that it cannot use what the deeper searches have learned.
    std::optional<Analyzer> novice_;
    bool warned_of_no_score_ = false;
};

}  // namespace sungka::arena
