/// How this machine plays a run, and the flags for that. None of it is stored, so a resume may use
/// other values.
#pragma once

#include <optional>

#include "arena/options/settings.hpp"
#include "arena/remote/nats_settings.hpp"

namespace sungka::arena {

struct RunOptions {
    std::string folder;                 ///< for a new run; empty for a new folder under runs/
    std::string folder_suffix = "run";  ///< ends the name of that new folder

    std::optional<int> concurrency;  ///< empty for as many games as the cores allow
    bool affinity = false;
    bool transcript = false;
    bool site = false;
    std::optional<NatsSettings> nats;  ///< set to play on workers
};

inline constexpr OptionSpec out_flag{"out", "DIR",
                                     "the run's folder (default: a new one under runs/)"};

/// The flags of RunOptions, without `out_flag`, so that a resume can take them too.
std::vector<OptionSpec> run_flags();

RunOptions read_run_options(const Settings& settings);

}  // namespace sungka::arena
