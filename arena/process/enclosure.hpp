/// Holds one child and all its descendants, so that they are measured and killed together.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "arena/model/time_control.hpp"

namespace sungka::arena {

class Enclosure {
public:
    virtual ~Enclosure() = default;

    /// Runs in the child, between fork and exec, so it may only make system calls. The standard
    /// streams are in place. Returns 0 or an `errno` value.
    virtual int enter() noexcept = 0;

    /// Runs in the parent, once the child exists.
    virtual void adopt(pid_t child) = 0;

    virtual Duration cpu_time() = 0;

    /// Whether no thread in it is running or waiting for a core just now.
    virtual bool is_idle() = 0;

    virtual void freeze() {}
    virtual void thaw() {}

    /// If the enclosure itself stopped a process, the reason, worded to follow the program's name.
    virtual std::optional<std::string> limit_passed() { return std::nullopt; }

    /// Whether the machine killed the program for lack of memory, and not because of our limits.
    /// `status` is the program's wait status, if it ended by itself.
    virtual bool killed_by_machine(std::optional<int> /*status*/) { return false; }

    /// The wait status of the program, given that of the child, which may only wrap it.
    virtual int status_of_program(int status) const { return status; }

    /// Call it before the child is reaped, while its id cannot be reused.
    virtual void kill_all() noexcept = 0;
};

}  // namespace sungka::arena
