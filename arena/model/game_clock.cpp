#include "arena/model/game_clock.hpp"

#include <algorithm>

namespace sungka::arena {

bool is_far_past_node_limit(std::optional<std::uint64_t> reported, const BotLimits& limits) {
    if (!reported || !limits.nodes || *reported <= *limits.nodes) return false;
    return (*reported - 1) / 10 >= *limits.nodes && *reported - *limits.nodes > 4096;
}

GameClock::GameClock(const BotLimits& limits, const Timing& timing,
                     std::optional<Duration> idle_allowance)
    : limits_(limits), timing_(timing), grace_left_(timing.grace), idle_left_(idle_allowance) {
    if (!limits.tc) return;
    // The increment comes after a move, so under 0+2 the first move would have no time.
    remaining_ = limits.tc->base.count() > 0 ? limits.tc->base : limits.tc->increment;
}

Allowance GameClock::allowance() const {
    const bool by_cpu = timing_.clock == ClockKind::cpu;
    if (!limits_.timed()) {
        return {timing_.move_timeout, by_cpu ? std::optional(Duration::max()) : std::nullopt};
    }
    const Duration time = (limits_.tc ? remaining_ : *limits_.move_time) + grace_left_;
    if (by_cpu) return {time + timing_.move_timeout, time, idle_left_};
    return {time};
}

void GameClock::charge(Duration spent) {
    if (!limits_.tc) return;
    const Duration from_clock = std::min(spent, remaining_);
    grace_left_ -= spent - from_clock;
    remaining_ += limits_.tc->increment - from_clock;
    if (++moves_made_ == limits_.tc->moves) {
        moves_made_ = 0;
        remaining_ += limits_.tc->base;
    }
}

void GameClock::charge_idle(Duration idle) {
    if (idle_left_) *idle_left_ -= idle;
}

Limits GameClock::go_limits(Side side, const GameClock& opponents) const {
    Limits go{.move_time = limits_.move_time, .nodes = limits_.nodes, .depth = limits_.depth};
    if (!limits_.tc) return go;
    for (const Side each : {side, opponent(side)}) {
        // Bots expect both times, so an opponent with no clock is given this bot's clock.
        const GameClock& clock = each != side && opponents.limits_.tc ? opponents : *this;
        go.time[index_of(each)] =
            std::max(Milliseconds(1), std::chrono::floor<Milliseconds>(clock.remaining_));
        go.increment[index_of(each)] = clock.limits_.tc->increment;
    }
    if (limits_.tc->moves > 0) go.moves_to_go = limits_.tc->moves - moves_made_;
    return go;
}

std::optional<Duration> GameClock::remaining() const {
    return limits_.tc ? std::optional(remaining_) : std::nullopt;
}

}  // namespace sungka::arena
