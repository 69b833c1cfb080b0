/// How long a bot may think, and the allowances that hold for every bot of a run.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include <sungka/limits.hpp>

#include "arena/model/names.hpp"

namespace sungka::arena {

using Duration = std::chrono::microseconds;

/// No time that a user gives may be longer.
inline constexpr std::chrono::days longest_time{30};

/// Reads seconds, such as "0.25", to the millisecond. Throws InputError about `what`.
Milliseconds parse_seconds(std::string_view what, std::string_view text);
std::string seconds_text(Milliseconds time);

/// A game clock, written "10+0.1" or "40/60+1".
struct TimeControl {
    Milliseconds base{};
    Milliseconds increment{};
    int moves = 0;  ///< `base` is added again after this many moves; 0 for never

    static TimeControl parse(std::string_view text);
    std::string text() const;

    bool operator==(const TimeControl&) const = default;
};

/// One bot's limits. At most one of `tc` and `move_time` is set.
struct BotLimits {
    std::optional<TimeControl> tc;
    std::optional<Milliseconds> move_time;
    std::optional<std::uint64_t> nodes;
    std::optional<int> depth;

    bool timed() const { return tc || move_time; }

    /// As a user types them after a bot: "tc=1+0.01 depth=6".
    std::string text() const;

    bool operator==(const BotLimits&) const = default;
};

enum class ClockKind { wall, cpu };

constexpr auto names_of(ClockKind /*kind*/) {
    return names("wall", "cpu");
}

struct Timing {
    Milliseconds grace{50};
    Milliseconds move_timeout{60'000};
    Milliseconds ready_timeout{10'000};
    ClockKind clock = ClockKind::wall;
};

}  // namespace sungka::arena
