#include "arena/schedule/schedule.hpp"

#include <algorithm>

#include "arena/schedule/batch_schedule.hpp"
#include "arena/schedule/fixed_schedule.hpp"
#include "arena/schedule/house_games.hpp"
#include "arena/schedule/swiss_pairing.hpp"
#include "arena/stats/bracket.hpp"
#include "arena/stats/tuning.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

std::vector<Pairing> pairings_of(const std::vector<std::array<int, 2>>& boards) {
    std::vector<Pairing> pairings;
    pairings.reserve(boards.size());
    for (const auto& two : boards) pairings.push_back({.entrants = two});
    return pairings;
}

std::vector<Pairing> swiss_round(const SoFar& so_far) {
    const int rounds = so_far.results.plan().rounds;
    if (so_far.batches >= rounds) return {};
    return pairings_of(pair_swiss_round(*so_far.results.swiss(), rounds));
}

std::vector<Pairing> knockout_round(const SoFar& so_far) {
    const auto& rounds = so_far.results.bracket()->rounds();
    if (so_far.batches >= std::ssize(rounds)) return {};
    std::vector<Pairing> pairings;
    for (const Tie& tie : rounds[so_far.batches]) {
        if (!tie.encounter.holds(Tie::nobody)) pairings.push_back({.entrants = tie.encounter.bots});
    }
    return pairings;
}

std::vector<Pairing> ladder_batch(const SoFar& so_far) {
    const Plan& plan = so_far.results.plan();
    const auto pairs = std::min<std::int64_t>(plan.batch, *planned_pairs(plan) - so_far.pairs);
    if (pairs <= 0) return {};
    const LadderField field = ladder_field(so_far.results.tally(), so_far.played, plan.retired);
    return pairings_of(most_telling_pairs(field, static_cast<int>(pairs)));
}

/// Batches end at multiples of their size, even after a run was extended in the middle of one.
std::vector<Pairing> tuning_batch(const SoFar& so_far) {
    const Plan& plan = so_far.results.plan();
    const std::int64_t last = std::min(plan.pairs, (so_far.pairs / plan.batch + 1) * plan.batch);
    std::vector<Pairing> pairings;
    for (std::int64_t number = so_far.pairs + 1; number <= last; ++number) {
        pairings.push_back({.entrants = {0, 1}, .options = so_far.results.tuning()->trial(number)});
    }
    return pairings;
}

std::vector<Pairing> no_batch(const SoFar& /*so_far*/) {
    return {};
}

bool has_only_house_games(const Plan& plan) {
    return plan.entrants.size() < 2 || (plan.contest && plan.format == Format::gauntlet);
}

}  // namespace

std::unique_ptr<Schedule> make_schedule(Store& store) {
    const Plan& plan = store.plan();
    const auto in_batches = [&](BatchSchedule::Decide decide, std::int64_t passes) {
        return std::make_unique<BatchSchedule>(store, decide, passes);
    };
    if (has_only_house_games(plan)) return in_batches(no_batch, 1);
    switch (plan.format) {
        case Format::swiss: return in_batches(swiss_round, plan.pairs);
        case Format::knockout: return in_batches(knockout_round, plan.pairs);
        case Format::ladder: return in_batches(ladder_batch, 1);
        case Format::tune: return in_batches(tuning_batch, 1);
        default: return std::make_unique<FixedSchedule>(plan);
    }
}

std::optional<std::int64_t> planned_pairs(const Plan& plan) {
    if (plan.format == Format::sprt && plan.pairs == 0) return std::nullopt;
    const std::int64_t house = house_games(plan).pairs();
    if (has_only_house_games(plan)) return house;
    const std::int64_t bots = std::ssize(plan.entrants);
    switch (plan.format) {
        case Format::round_robin: return plan.pairs * (bots * (bots - 1) / 2);
        case Format::gauntlet: return plan.pairs * plan.seeds * (bots - plan.seeds);
        case Format::swiss: return house + plan.pairs * (bots / 2) * plan.rounds;
        default: return house + plan.pairs * (bots - 1);
    }
}

std::optional<std::int64_t> planned_openings(const Plan& plan) {
    const auto pairs = planned_pairs(plan);
    if (!pairs) return std::nullopt;
    const std::int64_t house = house_games(plan).passes;
    if (has_only_house_games(plan)) return std::min(house, *pairs);
    switch (plan.format) {
        case Format::swiss: return std::min(house + plan.pairs * plan.rounds, *pairs);
        case Format::ladder: return house + *pairs - house_games(plan).pairs();
        default: return std::min(house + plan.pairs, *pairs);
    }
}

}  // namespace sungka::arena
