#include "arena/formats/sprt/options.hpp"

#include <fmt/core.h>

#include "arena/formats/stored_settings.hpp"

namespace sungka::arena {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SprtSettings, elo0, elo1, alpha, beta, model,
                                                max_faults)

SprtSettings read_sprt_settings(const Settings& settings) {
    constexpr double widest_bound = 1000;
    SprtSettings test;
    test.elo0 = settings.real("elo0", -widest_bound, widest_bound).value_or(test.elo0);
    test.elo1 = settings.real("elo1", -widest_bound, widest_bound).value_or(test.elo1);
    test.alpha = settings.real("alpha", 1e-9, 0.5).value_or(test.alpha);
    test.beta = settings.real("beta", 1e-9, 0.5).value_or(test.beta);
    test.model = settings.choice<EloModel>("model").value_or(test.model);
    test.max_faults = settings.number("max-faults", 0, INT32_MAX).value_or(test.max_faults);
    if (test.elo0 >= test.elo1) {
        throw InputError(
            fmt::format("elo0 ({}) must be less than elo1 ({})", test.elo0, test.elo1));
    }
    if (test.alpha + test.beta >= 1) throw InputError("alpha and beta must add up to less than 1");
    return test;
}

void write_sprt_settings(TomlWriter& toml, const SprtSettings& test) {
    toml.add("elo0", test.elo0);
    toml.add("elo1", test.elo1);
    toml.add("alpha", test.alpha);
    toml.add("beta", test.beta);
    toml.add("model", name_of(test.model));
    toml.add("max-faults", test.max_faults);
}

SprtSettings sprt_settings_of(const Plan& plan) {
    return stored_settings<SprtSettings>(plan, "sprt").value_or(SprtSettings{});
}

void set_sprt_settings(Plan& plan, const SprtSettings& test) {
    plan.format_settings["sprt"] = json_text(test);
}

}  // namespace sungka::arena
