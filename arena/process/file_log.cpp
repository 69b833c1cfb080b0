#include "arena/process/file_log.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>

#include <algorithm>

#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"
#include "arena/process/file_calls.hpp"
#include "arena/process/file_check.hpp"

namespace sungka::arena {
namespace {

using Kind = FileRequest::Kind;

/// Limits memory use if a bot keeps using new paths.
constexpr std::size_t most_remembered = 100'000;

constexpr std::string_view interpreters[] = {"python", "pypy", "node",   "deno", "bun",
                                             "java",   "mono", "dotnet", "ruby", "perl",
                                             "php",    "lua",  "luajit", "julia"};

bool is_on_search_path(const std::string& folder) {
    const char* const path = std::getenv("PATH");
    return path != nullptr && std::ranges::count(split(path, ':'), folder) > 0;
}

bool is_interpreter(const std::string& program) {
    const std::string name = program.substr(program.rfind('/') + 1);
    const std::string_view stem =
        std::string_view(name).substr(0, name.find_first_of("0123456789"));
    return std::ranges::count(interpreters, stem) > 0;
}

/// Logs are often opened with "a+" and never read.
bool appends_to_log(const FileCall& call) {
    const std::string name = lower_case(call.path.substr(call.path.rfind('/') + 1));
    return (call.flags & O_APPEND) != 0 &&
           (name.ends_with(".log") || name.starts_with("log.") || name == "log");
}

bool gains_privileges(const std::string& program) {
    struct stat status {};
    return ::stat(program.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
           ((status.st_mode & (S_ISUID | S_ISGID)) != 0 ||
            ::getxattr(program.c_str(), "security.capability", nullptr, 0) > 0);
}

}  // namespace

Kind request_kind(const FileCall& call, bool exists) {
    using Call = FileCall::Kind;
    if (call.kind == Call::execute) return Kind::read;
    if (call.kind == Call::make_folder) return exists ? Kind::probe : Kind::write;
    if (call.kind == Call::rename || call.kind == Call::remove || call.kind == Call::truncate) {
        return exists ? Kind::write : Kind::probe;
    }
    if (call.kind != Call::open || (call.flags & O_PATH) != 0) return Kind::probe;
    if (!exists) return (call.flags & O_CREAT) != 0 ? Kind::write : Kind::read;
    if ((call.flags & O_CREAT) != 0 && (call.flags & O_EXCL) != 0) return Kind::probe;
    if ((call.flags & O_TRUNC) != 0 || (call.flags & O_ACCMODE) == O_WRONLY) return Kind::write;
    if ((call.flags & O_ACCMODE) == O_RDWR && appends_to_log(call)) return Kind::write;
    return (call.flags & O_ACCMODE) == O_RDWR ? Kind::update : Kind::read;
}

FileLog::FileLog(const Program& program, const std::string& run_folder, Mode mode)
    : FileWatch(mode == Mode::game             ? WatchScope::opens
                : mode == Mode::shadowed_trial ? WatchScope::probes
                                               : WatchScope::probes_without_sockets),
      mode_(mode),
      homes_(program, run_folder) {
    if (mode == Mode::shadowed_trial) shadow_.emplace(program.homes);
}

FileReply FileLog::see(const FileCall& call) {
    // A sandboxed bot must not choose for itself what it is shown.
    if (call.kind == FileCall::Kind::execute && mode_ != Mode::sandboxed_trial) {
        note_execution(call);
    }
    note(call, call.path, call.kind == FileCall::Kind::open && (call.flags & O_TRUNC) != 0);
    if (call.kind == FileCall::Kind::rename) note(call, call.new_path, true);
    return shadow_ ? shadow_->answer(call) : FileReply{};
}

FileLog::News FileLog::take() {
    std::unique_lock lock(mutex_);
    News news = std::exchange(news_, {});
    const auto just_read = std::exchange(just_read_, {});
    lock.unlock();
    // An edit may have come between our stat(2) of a file and the bot's open(2).
    for (const auto& [path, stamp] : just_read) {
        if (stamp_of(path) != stamp) news.accesses.push_back({{path, Kind::read}, stamp});
    }
    return news;
}

void FileLog::note(const FileCall& call, const std::string& path, bool replaces) {
    const std::string own = homes_.own_path(path);
    if (own.empty() && (mode_ == Mode::game || is_system_path(path))) return;
    FileAccess access{{own.empty() ? path : own}};
    FileRequest& request = access.request;
    if (made_.contains(request.path)) return;
    access.stamp = stamp_of(request.path);
    access.executes = call.kind == FileCall::Kind::execute;
    request.kind = replaces ? Kind::write : request_kind(call, !access.stamp.empty());
    // Writing a module's cached form leaves its source alone.
    if (request.kind >= Kind::update && path.ends_with(".pyc") && !own.ends_with(".pyc")) return;

    const bool makes = request.kind == Kind::write && (replaces || access.stamp.empty());
    if (makes && made_.size() < most_remembered) made_.insert(request.path);
    const std::scoped_lock lock(mutex_);
    if (mode_ == Mode::game && request.kind == Kind::read && !access.stamp.empty()) {
        just_read_[request.path] = access.stamp;
    }
    if (!is_new(access) || (own.empty() && makes)) return;
    if (news_.accesses.size() + news_.outside.size() >= most_remembered) {
        missed_calls = true;
    } else if (own.empty()) {
        news_.outside.push_back(std::move(request));
    } else {
        news_.accesses.push_back(std::move(access));
    }
}

bool FileLog::is_new(const FileAccess& access) {
    if (seen_.size() >= most_remembered) seen_.clear();
    const FileRequest& request = access.request;
    // A read counts again once the file has another stamp, which shows an edit during the run.
    return seen_
        .insert(request.path + '\0' + (access.executes ? 'x' : name_of(request.kind)[0]) +
                (request.kind == Kind::write ? "" : access.stamp))
        .second;
}

void FileLog::note_execution(const FileCall& call) {
    if (!is_regular_file(call.path)) return;
    const std::string output = proc_link(call.thread, "fd/1");
    const std::string input = proc_link(call.thread, "fd/0");
    if (output_pipe_.empty()) {
        input_pipe_ = input;
        output_pipe_ = output;
    }

    // A program counts as the bot if it writes to the arena, or if it is an interpreter that reads
    // from the arena and answers through a pipe, as in `python3 bot.py | tee log`. A wrapper's
    // `$(cat ~/key)` must not add a home.
    const bool answers_arena =
        output == output_pipe_ || (input == input_pipe_ && is_interpreter(call.path));
    const bool is_tool = is_system_path(resolved_path(call.path)) ||
                         is_on_search_path(parent_of(call.path)) ||
                         !environment_holding(call.path).empty();
    std::vector<std::string> folders;
    if (answers_arena || !is_tool) {
        std::vector<std::string> command{call.path};
        if (answers_arena) std::ranges::copy(arguments_of(call), std::back_inserter(command));
        const std::string dir = proc_link(call.thread, "cwd");
        folders = code_folders(command, dir, is_tool);
        if (dir.size() > 1 && !is_system_path(dir)) folders.push_back(dir);
    }

    const std::scoped_lock lock(mutex_);
    if (news_.processes.size() < most_remembered) news_.processes.push_back(call.thread);
    news_.ran_setuid = news_.ran_setuid || gains_privileges(call.path);
    for (const std::string& folder : folders) {
        if (!homes_.own_path(folder).empty() || folder.find("/.") != std::string::npos) continue;
        homes_.add(folder);
        news_.homes.push_back(folder);
    }
}

}  // namespace sungka::arena
