/// A tuning run's flags and its [[parameter]] tables.
#pragma once

#include "arena/formats/tune/settings.hpp"
#include "arena/options/settings.hpp"
#include "arena/options/toml_writer.hpp"

namespace sungka::arena {

inline constexpr OptionSpec tuning_flags[] = {
    {"pairs", "N", "pairs of games in all (default 2000)"},
    {"batch", "N", "pairs between changes of the values, and so the most at once (default 16)"},
    {"rate", "R", "steps that a win moves a value, at the horizon (default 1/sqrt(horizon))"},
    {"horizon", "N", "the pair at which step and rate reach their settings (default: the last)"},
};

/// Reads the flags, the tables and the one [[bot]], into `plan`. `plan.pairs` must already be set.
void read_tuning(const Settings& settings, Plan& plan);

void write_tuning(TomlWriter& toml, const TuningSettings& tuning);

}  // namespace sungka::arena
