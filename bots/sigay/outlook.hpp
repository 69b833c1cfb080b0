/// What the result of a round is worth to a series in which the stores fill the next board.
#pragma once

#include <functional>
#include <vector>

#include <sungka/position.hpp>

namespace sungka::sigay {

/// Knows only the rounds from which every result leads to a knockout before the last round. There
/// a shell more can be worse: it may fill a hole that the opponent then empties.
class Outlook {
public:
    /// By how many shells the mover will have beaten the opponent when a position's round ends.
    using Forecast = std::function<int(const Position&)>;

    Outlook() = default;
    Outlook(const Rules& rules, const Forecast& forecast);

    bool covers(const Position& position) const;

    /// The mover's final margin, if the round ends with so many shells in the mover's store.
    int margin(const Position& position, int shells) const;

    /// Of the results that the mover can choose between, the index of the best. It gives up shells
    /// only where a forecast that is a whole hole out would not lose a won series.
    std::size_t choose(const Position& position, const std::vector<int>& shells) const;

private:
    /// South's margin, by the round and then by South's store. Empty for a round not covered.
    std::vector<std::vector<int>> margins_;
};

}  // namespace sungka::sigay
