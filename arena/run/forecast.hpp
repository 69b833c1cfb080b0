/// How big a run will be, without playing it.
#pragma once

#include "arena/model/plan.hpp"

namespace sungka::arena {

struct Forecast {
    std::optional<std::int64_t> games;  ///< empty for an SPRT with no cap
    int moves_per_game = 0;             ///< the longest of some random games

    /// If every bot used all of its time in such a game. A bot with no clock may use the timeout.
    std::chrono::duration<double> longest_game{};
    std::optional<std::chrono::duration<double>> longest_run;
};

Forecast forecast(const Plan& plan, int slots);

}  // namespace sungka::arena
