/// A small process that kills our children's process groups when we die, even by SIGKILL.
#pragma once

#include <sys/types.h>

#include <functional>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

/// It forks, so make it before any thread.
class Keeper {
public:
    /// `last_duty` is done in the keeper's process, after the killing, however we end.
    explicit Keeper(const std::function<void()>& last_duty = {});
    ~Keeper();

    /// Safe between fork and exec.
    void watch(pid_t group) const noexcept;
    void forget(pid_t group) const noexcept { watch(-group); }

private:
    Descriptor pipe_;
    pid_t process_ = -1;
};

}  // namespace sungka::arena
