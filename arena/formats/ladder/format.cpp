#include "arena/formats/ladder/format.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/formats/ladder/pairing.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

constexpr int default_batch = 16;
constexpr int largest_ladder_batch = 1024;

constexpr OptionSpec ladder_flags[] = {
    {"batch", "N", "the most pairs that a ladder chooses at once (default 16, more past 64 bots)"},
};

constexpr ContestUse ladder_in_contest{.house_games = ContestUse::HouseGames::before,
                                       .default_house_pairs = 5,
                                       .ranks_by_rating = true};

std::vector<Pairing> next_ladder_batch(const BatchInput& input) {
    const Plan& plan = input.results.plan();
    const auto pairs =
        std::min<std::int64_t>(format_count(plan, "batch"), *planned_pairs(plan) - input.pairs);
    if (pairs <= 0 || plan.entrants.size() < plan.retired.size() + 2) return {};
    const LadderField field = ladder_field(input.results.tally(), input.played, plan.retired);
    return pairings_of(most_informative_pairs(field, static_cast<int>(pairs)));
}

class Ladder final : public FormatState {
public:
    explicit Ladder(const Plan& plan) : plan_(plan) {}

    FormatView view(const Tally& /*tally*/) const override {
        std::vector<std::string> retired;
        retired.reserve(plan_.retired.size());
        for (const int bot : plan_.retired) retired.push_back(plan_.entrants[bot].name);

        FormatView view;
        view.json.add("retired", retired);
        if (retired.empty()) return view;
        view.notes = printable(fmt::format("Retired, with their games still counted: {}",
                                           fmt::join(retired, ", "))) +
                     '\n';
        return view;
    }

private:
    const Plan& plan_;
};

class LadderFormat final : public Format {
public:
    LadderFormat()
        : Format({.name = "ladder",
                  .flags = ladder_flags,
                  .has_open_field = true,
                  .contest = ladder_in_contest}) {}

    void read_options(const Settings& settings, Plan& plan) const override {
        set_format_count(plan, "batch", settings.number("batch", 1, largest_ladder_batch));
    }

    void fill_defaults(Plan& plan) const override {
        // The ratings are fitted for each batch, which is slow in a large field.
        set_format_count(plan, "batch",
                         std::max<std::int64_t>(default_batch, std::ssize(plan.entrants) / 4));
    }

    void write_options(TomlWriter& toml, const Plan& plan) const override {
        toml.add("batch", format_count(plan, "batch"));
    }

    /// Each bot after the first adds `pairs` pairs to the total.
    std::optional<std::int64_t> count_pairs(const Plan& plan) const override {
        return plan.pairs * (std::ssize(plan.entrants) - 1);
    }

    std::int64_t most_pairs_of_two(const Plan& plan) const override { return *count_pairs(plan); }

    std::unique_ptr<Schedule> make_schedule(Store& store) const override {
        return std::make_unique<BatchSchedule>(store, next_ladder_batch);
    }

    std::unique_ptr<FormatState> make_state(const Plan& plan) const override {
        return std::make_unique<Ladder>(plan);
    }
};

}  // namespace

const Format& ladder_format() {
    static const LadderFormat format;
    return format;
}

}  // namespace sungka::arena
