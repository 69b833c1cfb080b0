/// The flags that several features share, each with the functions that read and write it.
#pragma once

#include <sungka/position.hpp>

#include "arena/model/plan.hpp"
#include "arena/options/settings.hpp"
#include "arena/options/toml_writer.hpp"

namespace sungka::arena {

inline constexpr OptionSpec rules_flag{
    "rules", "RULES", "a preset and any changes, as in jaques,holes=5 (default jaques)"};

Rules read_rules(const Settings& settings);

inline constexpr OptionSpec fen_flag{"fen", "POSITION",
                                     "the position to begin from (default: the start)"};

/// `fen` under `rules`, or the start.
Position read_position(const Settings& settings);

inline constexpr OptionSpec seed_flag{"seed", "TEXT",
                                      "the seed of all random choices (default: a new one)"};

std::string read_seed(const Settings& settings);

inline constexpr OptionSpec timing_flags[] = {
    {"grace", "MS", "how late a bot may be (default 50)"},
    {"move-timeout", "S", "how long a move may take with no clock (default 60)"},
    {"ready-timeout", "S", "how long the handshake or isready may take (default 10)"},
    {"clock", "wall|cpu",
     "cpu charges CPU time, which is fair on a busy machine (default wall; in a contest cpu)"},
};

Timing read_timing(const Settings& settings);
void write_timing(TomlWriter& toml, const Timing& timing);

inline constexpr OptionSpec rating_flags[] = {
    {"anchor", "NAME=ELO", "fix a bot's rating; may be repeated", true},
    {"first-mover", "fit|ELO", "South's advantage in the ratings (default 0)"},
};

RatingSettings read_rating_settings(const Settings& settings, Scoring scoring);
void write_rating_settings(TomlWriter& toml, const RatingSettings& rating);

inline constexpr OptionSpec affinity_flag{
    "affinity", "", "keep each game on its own cores, which is faster and steadier"};

/// Empty for `auto`.
std::optional<int> read_concurrency(const Settings& settings);

}  // namespace sungka::arena
