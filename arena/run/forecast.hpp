/// How big a run will be, without playing it.
#pragma once

#include "arena/model/plan.hpp"

namespace sungka::arena {

struct Forecast {
    std::optional<std::int64_t> games;  ///< empty if there is no limit
    int moves_per_game = 0;             ///< the longest of some random games

    /// If every bot used all of its time in such a game. A bot with no clock may use the timeout.
    std::chrono::duration<double> longest_game{};
    std::optional<std::chrono::duration<double>> longest_run;  ///< with the making of openings

    /// The balanced openings to be made: none for other kinds, and empty if there is no cap.
    std::optional<std::int64_t> openings = 0;
    std::chrono::duration<double> time_per_opening{};

    /// In a contest, the smallest Elo gap between two entries that chance seldom gives.
    std::optional<double> elo_resolution;
};

Forecast forecast(const Plan& plan, int slots);

}  // namespace sungka::arena
