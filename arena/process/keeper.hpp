/// A small process that kills our children's process groups when we die, even by SIGKILL.
#pragma once

#include <sys/types.h>

#include <functional>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

class Keeper {
public:
    /// `cleanup` runs in the keeper's process after it kills the groups, however the arena ends.
    explicit Keeper(const std::function<void()>& cleanup = {});
    ~Keeper();

    /// Safe between fork and exec.
    void watch(pid_t group) const noexcept;
    void forget(pid_t group) const noexcept { watch(-group); }

private:
    Descriptor pipe_;
    pid_t process_ = -1;
};

}  // namespace sungka::arena
