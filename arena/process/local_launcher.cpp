#include "arena/process/local_launcher.hpp"

#include <sys/stat.h>

#include <csignal>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/process/child_process.hpp"
#include "arena/process/plain_enclosure.hpp"

namespace sungka::arena {
namespace {

/// Changes whenever the contents can have, and is far cheaper than hashing them.
std::string stamp_of(const std::string& path) {
    std::string stamps;
    for (const std::string& file : files_below(path)) {
        struct stat status {};
        ::stat(file.c_str(), &status);
        stamps += fmt::format("{} {} {} {}.{}\n", file, status.st_ino, status.st_size,
                              status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    }
    return sha256(stamps);
}

[[noreturn]] void refuse_changed(const BotFile& file, std::string_view what) {
    throw InputError(fmt::format(
        "{} {} since the run began. Put it back to resume, or start a new run", file.path, what));
}

}  // namespace

LocalLauncher::LocalLauncher(const std::function<void()>& last_duty) : keeper_(last_duty) {
    std::signal(SIGPIPE, SIG_IGN);  // a bot may close its input
    std::signal(SIGCHLD, SIG_DFL);  // if our parent ignored it, exit statuses would be lost
}

std::unique_ptr<Channel> LocalLauncher::launch(const Program& program) {
    return std::make_unique<ChildProcess>(program.command, program.dir,
                                          std::make_unique<PlainEnclosure>(keeper_));
}

void LocalLauncher::check_unchanged(const Program& program) {
    const std::scoped_lock lock(mutex_);
    for (const BotFile& file : program.files) {
        if (!path_exists(file.path)) refuse_changed(file, "has gone");
        const std::string stamp = stamp_of(file.path);
        std::string& matching = checked_[{file.path, file.sha256}];
        if (stamp == matching) continue;
        if (sha256_of_path(file.path) != file.sha256) refuse_changed(file, "has changed");
        matching = stamp;
    }
}

}  // namespace sungka::arena
