/// What a `go` command allows, and how much of it to spend on one move.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>

#include <sungka/position.hpp>

namespace sungka {

using Milliseconds = std::chrono::milliseconds;

/// The first limit that is reached ends the search.
struct Limits {
    std::array<std::optional<Milliseconds>, 2> time;  ///< indexed by `index_of(side)`
    std::array<Milliseconds, 2> increment{};
    std::optional<int> moves_to_go;
    std::optional<Milliseconds> move_time;
    std::optional<std::uint64_t> nodes;
    std::optional<int> depth;
    bool infinite = false;

    bool operator==(const Limits&) const = default;
};

struct TimeBudget {
    std::chrono::microseconds aim;   ///< start no new iteration after this time
    std::chrono::microseconds most;  ///< stop the search at this time
};

/// Spreads the mover's clock over the moves likely to be left. Empty if time is not limited.
std::optional<TimeBudget> budget_for(const Position& position, const Limits& limits);

}  // namespace sungka
