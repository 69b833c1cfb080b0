/// What holds one child and all its descendants, so that they are measured and killed as one.
#pragma once

#include <sys/types.h>

#include "arena/model/time_control.hpp"

namespace sungka::arena {

class Enclosure {
public:
    virtual ~Enclosure() = default;

    /// Runs in the child, between fork and exec, so it may only make system calls.
    /// Returns 0 or an `errno` value.
    virtual int enter() noexcept = 0;

    /// Runs in the parent, once the child exists.
    virtual void adopt(pid_t child) = 0;

    virtual Duration cpu_time() = 0;

    /// Whether the enclosure itself stopped a process, for passing a limit.
    virtual bool limit_passed() = 0;

    /// Call it before the child is reaped, while its id cannot belong to another.
    virtual void kill_all() noexcept = 0;
};

}  // namespace sungka::arena
