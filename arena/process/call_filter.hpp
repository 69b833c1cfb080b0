/// Refuses the system calls that reach past namespaces and cgroups.
#pragma once

namespace sungka::arena {

/// Binds the caller and all its descendants for good. Safe between fork and exec.
/// Returns 0 or an `errno` value.
int install_call_filter() noexcept;

}  // namespace sungka::arena
