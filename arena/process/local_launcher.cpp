#include "arena/process/local_launcher.hpp"

#include <csignal>

#include "arena/base/errors.hpp"
#include "arena/process/child_process.hpp"
#include "arena/process/plain_enclosure.hpp"
#include "arena/process/watched_enclosure.hpp"

namespace sungka::arena {
namespace {

bool is_ignored(int signal) {
    struct sigaction action {};
    ::sigaction(signal, nullptr, &action);
    return action.sa_handler == SIG_IGN;
}

}  // namespace

LocalLauncher::LocalLauncher(const std::function<void()>& cleanup) : keeper_(cleanup) {
    if (!is_ignored(SIGPIPE) || is_ignored(SIGCHLD)) {
        throw std::logic_error("a program that starts bots must ignore SIGPIPE, and not SIGCHLD");
    }
}

std::unique_ptr<Channel> LocalLauncher::launch_watched(const Program& program,
                                                       const std::shared_ptr<FileWatch>& watch) {
    return std::make_unique<ChildProcess>(
        program.command, program.dir,
        with_file_watch(std::make_unique<PlainEnclosure>(keeper_), watch));
}

void LocalLauncher::check_unchanged(const Program& program) {
    if (const std::string change = check_.change_in(program); !change.empty()) {
        throw InputError(change +
                         " since the run began. Put it back to resume, or start a new run");
    }
}

}  // namespace sungka::arena
