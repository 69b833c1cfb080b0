#include "arena/formats/tune/format.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/formats/batch_schedule.hpp"
#include "arena/formats/tune/options.hpp"
#include "arena/formats/tune/spsa.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

/// Batches end at multiples of their size, even after a run was extended in the middle of one.
std::vector<Pairing> next_batch(const BatchInput& input) {
    const auto& tuning = input.results.state<Tuning>();
    const int batch = tuning.settings().batch;
    const std::int64_t last =
        std::min(input.results.plan().pairs, (input.pairs / batch + 1) * batch);
    std::vector<Pairing> pairings;
    for (std::int64_t number = input.pairs + 1; number <= last; ++number) {
        pairings.push_back({.entrants = {0, 1}, .options = tuning.trial(number)});
    }
    return pairings;
}

class TuneFormat final : public Format {
public:
    TuneFormat()
        : Format({.name = "tune",
                  .flags = tuning_flags,
                  .command = "tune",
                  .default_pairs = 2000,
                  .varies_one_bot = true}) {}

    /// The parameters are read too, because their start values are options of the bot.
    void read_bots(const Settings& settings, Plan& plan) const override {
        read_tuning(settings, plan);
    }

    void write_options(TomlWriter& toml, const Plan& plan) const override {
        write_tuning(toml, tuning_settings_of(plan));
    }

    /// Checks the ranges at the start, so that a refused value cannot end the run hours later.
    void check_bot(const Plan& plan, const Entrant& bot, const Options& listed) const override {
        for (const Parameter& parameter : tuning_settings_of(plan).parameters) {
            at_place("the range to tune is too wide for bot " + quote(bot.name), [&] {
                const Option& option = listed.at(parameter.name);
                option.accept(option_text(parameter, parameter.min));
                option.accept(option_text(parameter, parameter.max));
            });
        }
    }

    std::string describe(const Plan& plan) const override {
        return fmt::format("tuning {} of {}",
                           count_of(std::ssize(tuning_settings_of(plan).parameters), "option"),
                           plan.entrants[0].name);
    }

    std::optional<std::int64_t> count_pairs(const Plan& plan) const override { return plan.pairs; }

    std::unique_ptr<Schedule> make_schedule(Store& store) const override {
        std::vector<std::string> option_names;
        for (const Parameter& parameter : tuning_settings_of(store.plan()).parameters) {
            option_names.push_back(parameter.name);
        }
        return std::make_unique<BatchSchedule>(store, next_batch, 1, std::move(option_names));
    }

    std::unique_ptr<FormatState> make_state(const Plan& plan) const override {
        return std::make_unique<Tuning>(plan);
    }
};

}  // namespace

const Format& tune_format() {
    static const TuneFormat format;
    return format;
}

}  // namespace sungka::arena
