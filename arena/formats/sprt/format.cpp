#include "arena/formats/sprt/format.hpp"

#include "arena/formats/fixed_schedule.hpp"
#include "arena/formats/sprt/options.hpp"
#include "arena/formats/sprt/state.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

/// A bot that searches far past its node limit would pass a test unfairly, so here it forfeits.
class SprtSchedule final : public FixedSchedule {
public:
    using FixedSchedule::FixedSchedule;

    Step next() override {
        Step step = FixedSchedule::next();
        if (auto* pairing = std::get_if<Pairing>(&step)) pairing->enforces_nodes = true;
        return step;
    }
};

class SprtFormat final : public Format {
public:
    SprtFormat() : Format({.name = "sprt", .flags = sprt_flags, .default_pairs = 0}) {}

    void read_bots(const Settings& settings, Plan& plan) const override {
        read_field(settings, 2, plan);
    }

    void read_options(const Settings& settings, Plan& plan) const override {
        set_sprt_settings(plan, read_sprt_settings(settings));
    }

    void fill_defaults(Plan& plan) const override {
        set_sprt_settings(plan, sprt_settings_of(plan));
    }

    void write_options(TomlWriter& toml, const Plan& plan) const override {
        write_sprt_settings(toml, sprt_settings_of(plan));
    }

    /// `pairs` is a cap, and 0 is no cap.
    std::optional<std::int64_t> count_pairs(const Plan& plan) const override {
        return plan.pairs > 0 ? std::optional(plan.pairs) : std::nullopt;
    }

    std::unique_ptr<Schedule> make_schedule(Store& store) const override {
        return std::make_unique<SprtSchedule>(store.plan());
    }

    std::unique_ptr<FormatState> make_state(const Plan& plan) const override {
        return std::make_unique<Sprt>(plan);
    }
};

}  // namespace

const Format& sprt_format() {
    static const SprtFormat format;
    return format;
}

}  // namespace sungka::arena
