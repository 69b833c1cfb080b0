/// Predicts a series' final margin from the result of one round, under `refill` and `burn`.
#pragma once

#include <functional>
#include <vector>

#include <sungka/position.hpp>

namespace sungka::sigay {

/// Covers a round only if the series ends before its last round, whatever this round's result. In
/// such a round one more shell can be worse: it may fill a hole that the opponent then empties.
class SeriesForecast {
public:
    /// Predicts the mover's store minus the opponent's, at the end of a position's round.
    using RoundForecast = std::function<int(const Position&)>;

    SeriesForecast() = default;
    SeriesForecast(const Rules& rules, const RoundForecast& forecast);

    bool covers(const Position& position) const;

    /// The mover's final margin, if the round ends with `shells` in the mover's store.
    int margin(const Position& position, int shells) const;

    /// Returns the index of the best of `shells`, the final stores that the mover can choose from.
    /// In a won series it gives up shells only if the win would survive an error of one full hole.
    std::size_t choose(const Position& position, const std::vector<int>& shells) const;

private:
    /// South's final margin: `margins_[round][South's store]`. Empty for a round not covered.
    std::vector<std::vector<int>> margins_;
};

}  // namespace sungka::sigay
