/// A small process that kills our children's process groups when we die, even by SIGKILL.
#pragma once

#include <sys/types.h>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

/// It forks, so make it before any thread.
class Keeper {
public:
    Keeper();
    ~Keeper();

    /// Safe between fork and exec.
    void watch(pid_t group) const noexcept;
    void forget(pid_t group) const noexcept { watch(-group); }

private:
    Descriptor pipe_;
    pid_t process_ = -1;
};

}  // namespace sungka::arena
