/// One bot's clock through one game: the timing rules as arithmetic.
#pragma once

#include "arena/model/time_control.hpp"

namespace sungka::arena {

/// How long one answer may take.
struct Allowance {
    Duration wall{};
    std::optional<Duration> cpu;  ///< if set, this is the time that the answer is charged in
};

/// Over ten times the limit and more than 4,096 beyond it, which no honest overshoot reaches.
bool is_far_past_node_limit(std::optional<std::uint64_t> reported, const BotLimits& limits);

class GameClock {
public:
    GameClock(const BotLimits& limits, const Timing& timing);

    /// What the next move may take, grace included.
    Allowance allowance() const;

    /// Books a move that came within its allowance.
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
