#include "arena/formats/schedule.hpp"

#include <algorithm>

#include "arena/formats/batch_schedule.hpp"
#include "arena/formats/house_games.hpp"
#include "arena/formats/table.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

std::vector<Pairing> no_batch(const BatchInput& /*input*/) {
    return {};
}

bool has_only_house_games(const Plan& plan) {
    return plan.entrants.size() < 2 ||
           (plan.contest && contest_use(plan).house_games == ContestUse::HouseGames::only);
}

}  // namespace

std::unique_ptr<Schedule> make_schedule(Store& store) {
    const Format& format = format_of(store.plan());
    // An open field may have too few bots now, and gain more later.
    if (has_only_house_games(store.plan()) && !format.traits.has_open_field) {
        return std::make_unique<BatchSchedule>(store, no_batch);
    }
    return format.make_schedule(store);
}

std::optional<std::int64_t> planned_pairs(const Plan& plan) {
    const std::int64_t house = house_games(plan).pairs();
    if (has_only_house_games(plan)) return house;
    const auto own = format_of(plan).count_pairs(plan);
    return own ? std::optional(house + *own) : std::nullopt;
}

std::optional<std::int64_t> planned_openings(const Plan& plan) {
    const auto pairs = planned_pairs(plan);
    if (!pairs) return std::nullopt;
    const std::int64_t own =
        has_only_house_games(plan) ? 0 : format_of(plan).most_pairs_of_two(plan);
    return std::min(house_games(plan).passes + own, *pairs);
}

}  // namespace sungka::arena
