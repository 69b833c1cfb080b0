/// The sandbox's settings, from flags or from a file and its [limits] table.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/options/settings.hpp"
#include "arena/options/toml_writer.hpp"

namespace sungka::arena {

inline constexpr OptionSpec sandbox_flag{"sandbox", "", "run the bots in the sandbox"};

/// In a file these two may also be in the table [limits].
inline constexpr OptionSpec sandbox_limit_flags[] = {
    {"memory-mb", "MB", "a sandboxed bot's memory (default 512)"},
    {"processes", "N", "a sandboxed bot's processes and threads (default 128)"},
};

inline constexpr OptionSpec sandbox_flags[] = {
    sandbox_limit_flags[0],
    sandbox_limit_flags[1],
    {"sandbox-show", "DIR", "let every bot read this folder and run what is in DIR/bin", true},
    {"accept-missing", "LIST", "go on without these protections if this machine lacks them", true},
};

SandboxSettings read_sandbox_settings(const Settings& settings);

/// Sets the plan's sandbox if `sandbox` is on, and refuses sandbox settings if it is off.
void read_sandbox(const Settings& settings, Plan& plan);

void write_sandbox(TomlWriter& toml, const SandboxSettings& sandbox);

/// An interpreter that the sandbox would not show is replaced by the system's, with a warning.
void use_visible_interpreters(Plan& plan);

}  // namespace sungka::arena
