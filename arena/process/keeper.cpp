#include "arena/process/keeper.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>

#include "arena/base/errors.hpp"
#include "arena/process/pipe.hpp"

namespace sungka::arena {
namespace {

/// Far more than the number of bots that a run with the maximum of slots can have.
constexpr std::size_t most_groups = 1 << 16;

[[noreturn]] void keep(int pipe, const std::function<void()>& cleanup) {
    // A signal sent to the arena, by name or by process group, must not reach the keeper.
    ::setsid();
    ::prctl(PR_SET_NAME, "bot-keeper");
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) std::signal(number, SIG_IGN);
    ::dup2(pipe, STDIN_FILENO);
    ::close_range(STDOUT_FILENO, ~0U, 0);

    // A fixed list, because another thread may have held the allocator's lock at the fork.
    static std::array<pid_t, most_groups> groups;
    auto* end = groups.begin();
    pid_t group = 0;
    while (::read(STDIN_FILENO, &group, sizeof group) == sizeof group) {
        end = std::remove(groups.begin(), end, std::abs(group));
        if (group > 0 && end != groups.end()) *end++ = group;
    }
    std::for_each(groups.begin(), end, [](pid_t left) { ::kill(-left, SIGKILL); });
    if (cleanup) cleanup();
    ::_exit(0);
}

}  // namespace

Keeper::Keeper(const std::function<void()>& cleanup) {
    Pipe pipe = make_pipe();
    process_ = ::fork();
    if (process_ < 0) throw_system_error("cannot start a process", errno);
    if (process_ == 0) {
        pipe.write_end.close();
        keep(pipe.read_end.get(), cleanup);
    }
    pipe_ = std::move(pipe.write_end);
}

Keeper::~Keeper() {
    pipe_.close();
    ::waitpid(process_, nullptr, 0);
}

void Keeper::watch(pid_t group) const noexcept {
    // If someone has killed the keeper, the games can still go on.
    [[maybe_unused]] const ssize_t written = ::write(pipe_.get(), &group, sizeof group);
}

}  // namespace sungka::arena
