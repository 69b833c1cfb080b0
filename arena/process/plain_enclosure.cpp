#include "arena/process/plain_enclosure.hpp"

#include <cerrno>
#include <csignal>

namespace sungka::arena {

int PlainEnclosure::enter() noexcept {
    // Its own group keeps Ctrl-C from it, which would look like a crash.
    if (::setpgid(0, 0) != 0) return errno;
    keeper_.watch(::getpid());
    return 0;
}

void PlainEnclosure::kill_all() noexcept {
    ::kill(-leader_, SIGKILL);
    ::kill(leader_, SIGKILL);  // it may have left the group
    keeper_.forget(leader_);
}

}  // namespace sungka::arena
