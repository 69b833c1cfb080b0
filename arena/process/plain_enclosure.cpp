#include "arena/process/plain_enclosure.hpp"

#include <sys/wait.h>

#include <cerrno>
#include <csignal>

namespace sungka::arena {

int PlainEnclosure::enter() noexcept {
    // Its own group keeps Ctrl-C from it, which would look like a crash.
    if (::setpgid(0, 0) != 0) return errno;
    keeper_.watch(::getpid());
    return 0;
}

bool PlainEnclosure::killed_by_machine(std::optional<int> status) {
    // A wrapper script exits with 128 + N when its program dies by signal N.
    const bool killed = status == W_EXITCODE(0, SIGKILL) || status == W_EXITCODE(128 + SIGKILL, 0);
    return killed && count_oom_kills() > earlier_oom_kills_;
}

void PlainEnclosure::kill_all() noexcept {
    ::kill(-leader_, SIGKILL);
    ::kill(leader_, SIGKILL);  // it may have left the group
    keeper_.forget(leader_);
}

}  // namespace sungka::arena
