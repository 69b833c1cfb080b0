#include "arena/process/local_launcher.hpp"

#include <csignal>

#include "arena/base/errors.hpp"
#include "arena/process/child_process.hpp"
#include "arena/process/plain_enclosure.hpp"
#include "arena/process/watched_enclosure.hpp"

namespace sungka::arena {

LocalLauncher::LocalLauncher(const std::function<void()>& last_duty) : keeper_(last_duty) {
    std::signal(SIGPIPE, SIG_IGN);  // a bot may close its input
    std::signal(SIGCHLD, SIG_DFL);  // if our parent ignored it, exit statuses would be lost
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
