#include "arena/process/plain_enclosure.hpp"

#include <sys/wait.h>

#include <cerrno>
#include <csignal>

namespace sungka::arena {

int PlainEnclosure::enter() noexcept {
    // In its own process group the bot does not get Ctrl-C, which would look like a crash.
    if (::setpgid(0, 0) != 0) return errno;
    keeper_.watch(::getpid());
    return 0;
}

bool PlainEnclosure::killed_by_machine(std::optional<int> status) {
    const OomKills kills = count_oom_kills();
    if (kills.count <= earlier_oom_kills_) return false;
    // Behind a wrapper script a killed bot may end in any way. A kill elsewhere on the machine
    // counts only with the status of SIGKILL, which a shell passes on as 128 + 9.
    const int ending = status.value_or(0);
    return kills.in_own_cgroup || WTERMSIG(ending) == SIGKILL ||
           WEXITSTATUS(ending) == 128 + SIGKILL;
}

void PlainEnclosure::kill_all() noexcept {
    ::kill(-leader_, SIGKILL);
    ::kill(leader_, SIGKILL);  // it may have left the group
    keeper_.forget(leader_);
}

}  // namespace sungka::arena
