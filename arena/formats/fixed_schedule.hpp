/// A schedule that is known in advance.
#pragma once

#include <algorithm>
#include <cassert>

#include "arena/formats/schedule.hpp"

namespace sungka::arena {

/// Plays all pairings from one opening before the next opening. So a stopped run is balanced, and
/// raising `pairs` only adds pairs at the end.
class FixedSchedule : public Schedule {
public:
    /// Every bot plays every other. If the plan's `pairs` is 0, it never ends.
    explicit FixedSchedule(const Plan& plan)
        : FixedSchedule(plan, static_cast<int>(plan.entrants.size()) - 2, 1) {}

    /// Each bot up to `last_first_bot` plays each later bot from `least_second_bot` on.
    FixedSchedule(const Plan& plan, int last_first_bot, int least_second_bot)
        : bots_(static_cast<int>(plan.entrants.size())),
          last_first_bot_(last_first_bot),
          least_second_bot_(least_second_bot),
          openings_(plan.pairs > 0 ? plan.pairs : INT64_MAX),
          next_{.entrants = {0, least_second_bot}} {
        assert(least_second_bot > 0 && least_second_bot < bots_);
    }

    Step next() override {
        if (next_.opening == openings_) return Done{};
        const Pairing given = next_;
        auto& [first, second] = next_.entrants;
        if (++second == bots_) {
            if (++first > last_first_bot_) {
                first = 0;
                ++next_.opening;
            }
            second = std::max(first + 1, least_second_bot_);
        }
        return given;
    }

private:
    int bots_;
    int last_first_bot_;
    int least_second_bot_;
    std::int64_t openings_;
    Pairing next_;
};

}  // namespace sungka::arena
