#include "arena/formats/swiss/format.hpp"

#include <algorithm>
#include <bit>

#include "arena/base/display.hpp"
#include "arena/formats/batch_schedule.hpp"
#include "arena/formats/swiss/pairing.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

constexpr int most_rounds = 1000;

constexpr OptionSpec swiss_flags[] = {
    {"rounds", "N", "of a Swiss (default: two more than a knockout would have)"},
};

constexpr ContestUse swiss_in_contest{
    .house_games = ContestUse::HouseGames::before,
    .ranking_rule =
        "Ranked by Swiss points. Ties go by Buchholz, then score, then margin, then by lot."};

std::vector<Pairing> next_swiss_round(const BatchInput& input) {
    const auto& swiss = input.results.state<Swiss>();
    if (input.batches >= swiss.planned_rounds()) return {};
    return pairings_of(pair_swiss_round(swiss));
}

class SwissFormat final : public Format {
public:
    SwissFormat()
        : Format({.name = "swiss",
                  .flags = swiss_flags,
                  .has_rounds = true,
                  .contest = swiss_in_contest}) {}

    void read_options(const Settings& settings, Plan& plan) const override {
        set_format_count(plan, "rounds", settings.number("rounds", 1, most_rounds));
    }

    void fill_defaults(Plan& plan) const override {
        const int bots = std::max(static_cast<int>(plan.entrants.size()), 2);
        const auto knockout_rounds = static_cast<int>(std::bit_width(bots - 1U));
        set_format_count(plan, "rounds",
                         std::min(knockout_rounds + 2, rounds_until_all_meet(bots)));
    }

    void write_options(TomlWriter& toml, const Plan& plan) const override {
        toml.add("rounds", format_count(plan, "rounds"));
    }

    std::string describe(const Plan& plan) const override {
        if (plan.entrants.size() == 2) return Format::describe(plan);
        return Format::describe(plan) + ", " + count_of(format_count(plan, "rounds"), "round");
    }

    std::optional<std::int64_t> count_pairs(const Plan& plan) const override {
        return most_pairs_of_two(plan) * (std::ssize(plan.entrants) / 2);
    }

    std::int64_t most_pairs_of_two(const Plan& plan) const override {
        return plan.pairs * format_count(plan, "rounds");
    }

    std::unique_ptr<Schedule> make_schedule(Store& store) const override {
        return std::make_unique<BatchSchedule>(store, next_swiss_round, store.plan().pairs);
    }

    std::unique_ptr<FormatState> make_state(const Plan& plan) const override {
        return std::make_unique<Swiss>(plan);
    }
};

}  // namespace

const Format& swiss_format() {
    static const SwissFormat format;
    return format;
}

}  // namespace sungka::arena
