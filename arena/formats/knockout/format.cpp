#include "arena/formats/knockout/format.hpp"

#include "arena/formats/batch_schedule.hpp"
#include "arena/formats/knockout/bracket.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

constexpr ContestUse knockout_in_contest{
    .house_games = ContestUse::HouseGames::before,
    .ranking_rule =
        "Ranked by the round reached, then by score and margin in the last tie, then by lot.",
    .pairs_again_after_appeal = true};

std::vector<Pairing> next_round(const BatchInput& input) {
    const auto& rounds = input.results.state<Bracket>().rounds();
    if (input.batches >= std::ssize(rounds)) return {};
    std::vector<Pairing> pairings;
    for (const Tie& tie : rounds[input.batches]) {
        if (!tie.encounter.holds(Tie::nobody)) pairings.push_back({.entrants = tie.encounter.bots});
    }
    return pairings;
}

class KnockoutFormat final : public Format {
public:
    KnockoutFormat()
        : Format({.name = "knockout", .has_rounds = true, .contest = knockout_in_contest}) {}

    std::optional<std::int64_t> count_pairs(const Plan& plan) const override {
        return plan.pairs * (std::ssize(plan.entrants) - 1);
    }

    std::unique_ptr<Schedule> make_schedule(Store& store) const override {
        return std::make_unique<BatchSchedule>(store, next_round, store.plan().pairs);
    }

    std::unique_ptr<FormatState> make_state(const Plan& plan) const override {
        return std::make_unique<Bracket>(plan);
    }
};

}  // namespace

const Format& knockout_format() {
    static const KnockoutFormat format;
    return format;
}

}  // namespace sungka::arena
