#include "arena/formats/gauntlet/format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/formats/fixed_schedule.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

constexpr OptionSpec gauntlet_flags[] = {
    {"seeds", "N", "of a gauntlet: the first N bots each play all of the rest (default 1)"},
};

int seeds_of(const Plan& plan) {
    const int seeds = plan.format_settings.contains("seeds") ? format_count(plan, "seeds") : 1;
    if (seeds > 1 && seeds >= std::ssize(plan.entrants))
        throw InputError("the plan has too many seeds");
    return seeds;
}

class Gauntlet final : public FormatState {
public:
    explicit Gauntlet(const Plan& plan) : plan_(plan) {}

    FormatView view(const Tally& /*tally*/) const override {
        FormatView view;
        if (plan_.contest) return view;
        std::vector<std::string> seeds = entrant_names(plan_.entrants);
        seeds.resize(seeds_of(plan_));
        view.json.add("seeds", seeds);
        view.site.add("seeds", seeds.size());
        if (seeds.size() == 1) return view;
        view.notes = printable(fmt::format("The seeds, which did not play each other: {}",
                                           fmt::join(seeds, ", "))) +
                     '\n';
        return view;
    }

private:
    const Plan& plan_;
};

class GauntletFormat final : public Format {
public:
    GauntletFormat()
        : Format({.name = "gauntlet",
                  .flags = gauntlet_flags,
                  .contest = ContestUse{.house_games = ContestUse::HouseGames::only,
                                        .annuls_withdrawn = true}}) {}

    void read_options(const Settings& settings, Plan& plan) const override {
        set_format_count(plan, "seeds", settings.number("seeds", 1, std::ssize(plan.entrants) - 1));
    }

    void write_options(TomlWriter& toml, const Plan& plan) const override {
        if (seeds_of(plan) > 1) toml.add("seeds", seeds_of(plan));
    }

    std::string describe(const Plan& plan) const override {
        const int seeds = seeds_of(plan);
        return Format::describe(plan) + (seeds > 1 ? " with " + count_of(seeds, "seed") : "");
    }

    std::optional<std::int64_t> count_pairs(const Plan& plan) const override {
        const int seeds = seeds_of(plan);
        return plan.pairs * seeds * (std::ssize(plan.entrants) - seeds);
    }

    std::unique_ptr<Schedule> make_schedule(Store& store) const override {
        const int seeds = seeds_of(store.plan());
        return std::make_unique<FixedSchedule>(store.plan(), seeds - 1, seeds);
    }

    std::unique_ptr<FormatState> make_state(const Plan& plan) const override {
        return std::make_unique<Gauntlet>(plan);
    }
};

}  // namespace

const Format& gauntlet_format() {
    static const GauntletFormat format;
    return format;
}

}  // namespace sungka::arena
