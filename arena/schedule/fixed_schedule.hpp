/// The schedules that are known in advance: round robin, gauntlet and SPRT.
#pragma once

#include <algorithm>

#include "arena/schedule/schedule.hpp"

namespace sungka::arena {

/// Goes opening by opening, so that a stopped run is balanced and more pairs only append.
class FixedSchedule : public Schedule {
public:
    explicit FixedSchedule(const Plan& plan)
        : bots_(static_cast<int>(plan.entrants.size())),
          last_first_bot_(plan.format == Format::gauntlet ? plan.seeds - 1 : bots_ - 2),
          least_second_bot_(plan.format == Format::gauntlet ? plan.seeds : 1),
          openings_(plan.pairs > 0 ? plan.pairs : INT64_MAX),
          next_{.entrants = {0, least_second_bot_}} {}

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
