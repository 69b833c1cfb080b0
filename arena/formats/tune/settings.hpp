/// What a tuning run may change, and how fast.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arena/model/names.hpp"
#include "arena/model/plan.hpp"

namespace sungka::arena {

enum class NumberType { whole, real };

constexpr auto names_of(NumberType /*type*/) {
    return names("int", "float");
}

/// A numeric option of the bot.
struct Parameter {
    std::string name;
    NumberType type = NumberType::whole;
    double start = 0;
    double min = 0;
    double max = 0;
    double step = 0;  ///< how far to each side it is tried, at the horizon
};

struct TuningSettings {
    std::vector<Parameter> parameters;
    double rate = 0;           ///< the steps that a win moves a value, at the horizon
    std::int64_t horizon = 0;  ///< the pair by which step and rate have shrunk to their settings
    int batch = 16;            ///< pairs between changes of the values
};

/// Throws InputError if the plan has none.
TuningSettings tuning_settings_of(const Plan& plan);
void set_tuning_settings(Plan& plan, const TuningSettings& tuning);

/// `value` as the text that is sent to the bot.
std::string option_text(const Parameter& parameter, double value);

}  // namespace sungka::arena
