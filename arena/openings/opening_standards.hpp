/// The requirements for a run's balanced openings, and the weaker ones for when those run out.
#pragma once

#include <array>

#include <sungka/rules.hpp>

namespace sungka::arena {

struct OpeningStandard {
    int least_moves = 4;  ///< random moves from the start
    int in_play = 40;     ///< the percentage of all shells that must still be in the holes
    double within = 3;    ///< the largest lead, in shells, that the judge may find
    bool allows_win_in_one_turn = false;

    /// Whether `sungka book`, with its defaults, would accept every such opening.
    constexpr bool is_balanced() const {
        const OpeningStandard book;
        return least_moves >= book.least_moves && in_play >= book.in_play &&
               within <= book.within && !allows_win_in_one_turn;
    }
};

/// Best first. A run moves to the next when one gives no more. The first is deep so that a
/// contestant cannot list its openings in advance, and so that searches seldom find the same one.
inline constexpr std::array<OpeningStandard, 6> opening_standards{{
    {.least_moves = 8},
    {},
    {.least_moves = 1, .in_play = 25, .within = 3},
    {.least_moves = 1, .in_play = 25, .within = 8},
    {.least_moves = 1, .in_play = 0, .within = max_total_shells},
    {.least_moves = 1, .in_play = 0, .within = max_total_shells, .allows_win_in_one_turn = true},
}};

/// The judge's nodes. It confirms with four times as many.
inline constexpr int judge_nodes = 20'000;

}  // namespace sungka::arena
