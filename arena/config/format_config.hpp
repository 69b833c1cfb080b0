/// The settings that only some formats have.
#pragma once

#include "arena/config/settings.hpp"
#include "arena/model/plan.hpp"

namespace sungka::arena {

/// Reads `rounds` and `batch` for a Plan that has its entrants, and refuses them where they mean
/// nothing.
void read_format_settings(const Settings& settings, Plan& plan);

/// Removes the keys that only other formats have, so that any file can be played in this one.
void keep_keys_of(Format format, Settings& file);

/// Reads the one [[bot]] and the [[parameter]] tables, for a Plan that has its `pairs`.
void read_tuning(const Settings& settings, const BotLimits& limits, Plan& plan);

/// Throws InputError if a run of this format cannot be given more pairs.
void require_extendable(Format format);

/// Adds the [[bot]] tables to a ladder, and retires the bots that `retire` names.
void change_field(const Settings& settings, Plan& plan);

}  // namespace sungka::arena
