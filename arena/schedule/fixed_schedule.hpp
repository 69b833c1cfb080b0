/// The schedules that are known in advance: round robin, gauntlet and SPRT.
#pragma once

#include "arena/schedule/schedule.hpp"

namespace sungka::arena {

/// Goes opening by opening, so that a stopped run is balanced and more pairs only append.
class FixedSchedule : public Schedule {
public:
    explicit FixedSchedule(const Plan& plan)
        : bots_(static_cast<int>(plan.entrants.size())),
          last_first_bot_(plan.format == Format::gauntlet ? 0 : bots_ - 2),
          openings_(plan.pairs > 0 ? plan.pairs : INT64_MAX) {}

    Step next() override {
        if (next_.opening == openings_) return Done{};
        const Pairing given = next_;
        auto& [first, second] = next_.entrants;
        if (++second == bots_) {
            if (++first > last_first_bot_) {
                first = 0;
                ++next_.opening;
            }
            second = first + 1;
        }
        return given;
    }

private:
    int bots_;
    int last_first_bot_;
    std::int64_t openings_;
    Pairing next_{.entrants = {0, 1}};
};

}  // namespace sungka::arena
