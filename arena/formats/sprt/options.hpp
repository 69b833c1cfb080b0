/// An SPRT's settings: as flags, in plan.toml and in the stored plan.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/options/settings.hpp"
#include "arena/options/toml_writer.hpp"
#include "arena/stats/sprt.hpp"

namespace sungka::arena {

inline constexpr OptionSpec sprt_flags[] = {
    {"elo0", "ELO", "the gain that should fail (default 0)"},
    {"elo1", "ELO", "the gain that should pass (default 5)"},
    {"alpha", "P", "the chance of a false pass (default 0.05)"},
    {"beta", "P", "the chance of a false fail (default 0.05)"},
    {"model", "normalized|logistic", "the scale of the two gains (default normalized)"},
    {"max-faults", "N", "crashes and illegal moves allowed to each bot (default 0)"},
};

SprtSettings read_sprt_settings(const Settings& settings);
void write_sprt_settings(TomlWriter& toml, const SprtSettings& test);

/// The defaults, if the plan has none.
SprtSettings sprt_settings_of(const Plan& plan);
void set_sprt_settings(Plan& plan, const SprtSettings& test);

}  // namespace sungka::arena
