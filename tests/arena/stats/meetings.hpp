/// Short ways to write down results and to read rating tables in tests.
#pragma once

#include <cmath>
#include <cstdint>

#include "arena/stats/pentanomial.hpp"
#include "arena/stats/ratings.hpp"

namespace sungka::test {

/// Single games, counted from South's side.
inline arena::Meeting games(int south, int north, std::int64_t wins, std::int64_t draws,
                            std::int64_t losses) {
    arena::Meeting meeting{.first = south, .second = north};
    meeting.singles[0] = {losses, draws, wins};
    return meeting;
}

/// Pairs in which the first player did at least as well from South as from North.
inline arena::Meeting pairs(int first, int second, const arena::Pentanomial& counts) {
    return {.first = first,
            .second = second,
            .pairs = {{{counts[0], 0, 0}, {counts[1], 0, 0}, {counts[2], counts[3], counts[4]}}}};
}

inline double elo_of_odds(double odds) {
    return 400 * std::log10(odds);
}

inline double gap(const arena::RatingTable& table, int a, int b) {
    return table.ratings[a].elo - table.ratings[b].elo;
}

}  // namespace sungka::test
