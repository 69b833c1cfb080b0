/// Refuses the system calls that namespaces and cgroups do not isolate.
#pragma once

#include <linux/filter.h>

namespace sungka::arena {

/// The first call builds the filter, so call it before the fork.
const sock_fprog& sandbox_filter();

/// Applies to the caller and all its descendants, and cannot be undone. Safe between fork and exec.
/// Returns 0 or an `errno` value.
int install_seccomp_filter(const sock_fprog& filter) noexcept;

}  // namespace sungka::arena
