/// One bot's clock during one game. It only computes, and never reads the real time.
#pragma once

#include "arena/model/time_control.hpp"

namespace sungka::arena {

/// How long one answer may take.
struct Allowance {
    Duration wall{};
    std::optional<Duration> cpu;  ///< if set, the answer is charged in CPU time, up to this limit
};

/// Whether the count is over ten times the limit and also more than 4,096 above it. A bot that
/// obeys the limit never overshoots that far.
bool is_far_past_node_limit(std::optional<std::uint64_t> reported, const BotLimits& limits);

class GameClock {
public:
    GameClock(const BotLimits& limits, const Timing& timing);

    /// What the next move may take, grace included.
    Allowance allowance() const;

    /// Charges the time of a move that came within its allowance.
    void charge(Duration spent);

    /// The `go` for this clock's bot, which sits on `side`.
    Limits go_limits(Side side, const GameClock& opponents) const;

    /// Empty without a game clock.
    std::optional<Duration> remaining() const;

private:
    BotLimits limits_;
    Timing timing_;
    Duration remaining_{};
    Duration grace_left_;
    int moves_made_ = 0;
};

}  // namespace sungka::arena
