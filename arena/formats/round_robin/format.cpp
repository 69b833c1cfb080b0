#include "arena/formats/round_robin/format.hpp"

#include "arena/formats/fixed_schedule.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

class RoundRobinFormat final : public Format {
public:
    RoundRobinFormat()
        : Format({.name = "round-robin", .contest = ContestUse{.annuls_withdrawn = true}}) {}

    std::optional<std::int64_t> count_pairs(const Plan& plan) const override {
        const std::int64_t bots = std::ssize(plan.entrants);
        return plan.pairs * (bots * (bots - 1) / 2);
    }

    std::unique_ptr<Schedule> make_schedule(Store& store) const override {
        return std::make_unique<FixedSchedule>(store.plan());
    }
};

}  // namespace

const Format& round_robin_format() {
    static const RoundRobinFormat format;
    return format;
}

}  // namespace sungka::arena
