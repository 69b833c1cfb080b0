/// What a tuning run may change, and how fast.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arena/model/names.hpp"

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
};

}  // namespace sungka::arena
