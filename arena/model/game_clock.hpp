/// One bot's clock during one game. It only computes, and never reads the real time.
#pragma once

#include "arena/model/time_control.hpp"

namespace sungka::arena {

/// How long one answer may take.
struct Allowance {
    Duration wall{};
    std::optional<Duration> cpu;   ///< if set, the answer is charged in CPU time, up to this limit
    std::optional<Duration> idle;  ///< with `cpu`: how long the bot may sleep or block
};

/// Whether the count is over ten times the limit and also more than 4,096 above it. A bot that
/// obeys the limit never overshoots that far.
bool is_far_past_node_limit(std::optional<std::uint64_t> reported, const BotLimits& limits);

class GameClock {
public:
    GameClock(const BotLimits& limits, const Timing& timing,
              std::optional<Duration> idle_allowance = std::nullopt);

    /// What the next move may take, grace included.
    Allowance allowance() const;

    /// Charges the time of a move that came within its allowance.
    void charge(Duration spent);

    /// Charges the time for which the bot slept during such a move.
    void charge_idle(Duration idle);

    /// The `go` for this clock's bot, which sits on `side`.
    Limits go_limits(Side side, const GameClock& opponents) const;

    /// Empty without a game clock.
    std::optional<Duration> remaining() const;

private:
    BotLimits limits_;
    Timing timing_;
    Duration remaining_{};
    Duration grace_left_;
    std::optional<Duration> idle_left_;
    int moves_made_ = 0;
};

}  // namespace sungka::arena
