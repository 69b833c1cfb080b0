#include "arena/process/keeper.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <set>

#include "arena/base/errors.hpp"
#include "arena/process/pipe.hpp"

namespace sungka::arena {
namespace {

[[noreturn]] void keep(int pipe, const std::function<void()>& last_duty) {
    // Whatever is aimed at the arena, by name or by group, must miss its keeper.
    ::setsid();
    ::prctl(PR_SET_NAME, "bot-keeper");
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) std::signal(number, SIG_IGN);
    ::dup2(pipe, STDIN_FILENO);
    ::close_range(STDOUT_FILENO, ~0U, 0);

    std::set<pid_t> groups;
    pid_t group = 0;
    while (::read(STDIN_FILENO, &group, sizeof group) == sizeof group) {
        if (group > 0) {
            groups.insert(group);
        } else {
            groups.erase(-group);
        }
    }
    for (const pid_t left : groups) ::kill(-left, SIGKILL);
    if (last_duty) last_duty();
    ::_exit(0);
}

}  // namespace

Keeper::Keeper(const std::function<void()>& last_duty) {
    Pipe pipe = make_pipe();
    process_ = ::fork();
    if (process_ < 0) throw_system_error("cannot start a process", errno);
    if (process_ == 0) {
        pipe.write_end.close();
        keep(pipe.read_end.get(), last_duty);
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
