/// A position as a row of numbers, seen from one player. `pysungka/rules.py` names the columns.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include <sungka/position.hpp>

namespace sungka::python {

using Feature = std::int16_t;
static_assert(max_rounds * max_total_shells / 2 <= std::numeric_limits<Feature>::max(),
              "the largest lead must fit");

constexpr int observation_size(int holes) {
    return 4 * holes + 7;
}

/// Writes `observation_size` numbers, and returns their end. A `Position` never holds a pending
/// opening choice, so neither can they. `holes` is the rules' own, as an int or a constant.
template <class Count>
Feature* write_observation(const Position& position, Count holes, Side viewer,
                           Feature* __restrict row) {
    const Rules& rules = position.rules();
    const Side sides[] = {viewer, opponent(viewer)};
    for (const Side side : sides) {
        for (int hole = 1; hole <= holes; ++hole) *row++ = position.hole(side, hole);
        *row++ = position.store(side);
    }
    if (rules.series == Series::burn) {
        for (const Side side : sides) {
            for (int hole = 1; hole <= holes; ++hole) *row++ = position.burnt(side, hole);
        }
    } else {
        row = std::fill_n(row, 2 * holes, Feature{0});
    }
    *row++ = position.phase() == Phase::open;
    *row++ = position.phase() == Phase::solo;
    *row++ = position.starter() == viewer;
    *row++ = rules.rounds - position.round();
    *row++ = viewer == Side::south ? position.lead() : -position.lead();
    return row;
}

}  // namespace sungka::python
