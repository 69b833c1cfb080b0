/// The one validator from flags or a file to a Plan.
#pragma once

#include "arena/config/settings.hpp"
#include "arena/model/plan.hpp"
#include "arena/run/run_options.hpp"

namespace sungka::arena {

inline constexpr std::int64_t most_pairs = 1'000'000'000;
inline constexpr TimeControl default_tc{Milliseconds(1000), Milliseconds(10)};

/// A file's settings, with the flags laid over them.
Settings overridden(Settings file, const Settings& flags);

/// The bots are the tables named "bot". The key `format` overrides `format`.
Plan read_plan(const Settings& settings, Format format);

Rules read_rules(const Settings& settings);

/// `fen` under `rules`, or the start.
Position read_position(const Settings& settings);

Timing read_timing(const Settings& settings);
SprtSettings read_sprt_settings(const Settings& settings);
RatingSettings read_rating_settings(const Settings& settings, Scoring scoring);
RunOptions read_run_options(const Settings& settings);

}  // namespace sungka::arena
