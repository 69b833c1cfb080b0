#include "arena/formats/tune/settings.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "arena/formats/format.hpp"
#include "arena/formats/stored_settings.hpp"

namespace sungka::arena {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Parameter, name, type, start, min, max, step)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TuningSettings, parameters, rate, horizon)

TuningSettings tuning_settings_of(const Plan& plan) {
    auto tuning = stored_settings<TuningSettings>(plan, "tuning");
    if (!tuning) throw InputError("the plan has nothing to tune");
    tuning->batch = format_count(plan, "batch");
    return *tuning;
}

void set_tuning_settings(Plan& plan, const TuningSettings& tuning) {
    plan.format_settings["tuning"] = json_text(tuning);
    plan.format_settings["batch"] = json_text(tuning.batch);
}

std::string option_text(const Parameter& parameter, double value) {
    value = std::clamp(value, parameter.min, parameter.max);
    if (parameter.type == NumberType::whole) return std::to_string(std::llround(value));

    // Games cannot measure a difference of less than a thousandth of a step.
    const int decimals = std::max(0, 3 - static_cast<int>(std::floor(std::log10(parameter.step))));
    std::string text = fmt::format("{:.{}f}", value, decimals);
    const double rounded = to_number<double>(text).value_or(value);
    if (rounded >= parameter.min && rounded <= parameter.max) return text;
    return fmt::format("{}", rounded < parameter.min ? parameter.min : parameter.max);
}

}  // namespace sungka::arena
