#include "arena/schedule/schedule.hpp"

#include "arena/schedule/fixed_schedule.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

std::unique_ptr<Schedule> make_schedule(Store& store) {
    return std::make_unique<FixedSchedule>(store.plan());
}

std::optional<std::int64_t> planned_pairs(const Plan& plan) {
    if (plan.pairs == 0) return std::nullopt;
    const std::int64_t bots = std::ssize(plan.entrants);
    return plan.pairs * (plan.format == Format::gauntlet ? bots - 1 : bots * (bots - 1) / 2);
}

}  // namespace sungka::arena
