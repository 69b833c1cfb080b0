/// The sandbox's settings, from flags or from a file and its [limits] table.
#pragma once

#include "arena/config/settings.hpp"
#include "arena/model/plan.hpp"

namespace sungka::arena {

inline constexpr Key sandbox_switch{"sandbox", "", "run the bots in the sandbox"};

/// In a file these two may also stand in the table [limits].
inline constexpr Key sandbox_limit_keys[] = {
    {"memory-mb", "MB", "a sandboxed bot's memory (default 512)"},
    {"processes", "N", "a sandboxed bot's processes and threads (default 128)"},
};

inline constexpr Key sandbox_keys[] = {
    sandbox_limit_keys[0],
    sandbox_limit_keys[1],
    {"sandbox-show", "DIR", "let every bot read this folder and run what is in DIR/bin", true},
    {"accept-missing", "LIST", "go on without these protections if this machine lacks them", true},
};

SandboxSettings read_sandbox_settings(const Settings& settings);

/// Sets the plan's sandbox if `sandbox` is on, and refuses its settings if it is not.
void read_sandbox(const Settings& settings, Plan& plan);

/// An interpreter that the sandbox would not show is replaced by the system's, with a warning.
void use_visible_interpreters(Plan& plan);

}  // namespace sungka::arena
