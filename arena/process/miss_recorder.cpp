#include "arena/process/miss_recorder.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <mutex>
#include <set>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"
#include "arena/process/file_log.hpp"

namespace sungka::arena {
namespace {

using Kind = FileRequest::Kind;

constexpr std::size_t most_misses = 2000;

}  // namespace

class MissRecorder::Log final : public FileWatch {
public:
    explicit Log(const Entrant& bot)
        : FileWatch(WatchScope::probes), name_(bot.name), program_(bot.program) {
        for (const BotFile& file : program_.files) {
            if (file.use == FileUse::folder) continue;
            (file.writable || !file.is_hashed() ? writable_ : read_only_).push_back(file.path);
        }
    }

    FileReply see(const FileCall& call) override {
        const bool renames = call.kind == FileCall::Kind::rename;
        const bool refused = note(call, call.path) || (renames && note(call, call.new_path));
        // A worker's read-only files are shared with its cache, which root could otherwise change.
        return refused ? FileReply::failure(EROFS) : FileReply{};
    }

    bool is_of(const Entrant& bot) const { return bot.name == name_ && bot.program == program_; }

    void append_to(std::vector<FileRequest>& requests) {
        const std::scoped_lock lock(mutex_);
        for (const auto& [path, kind] : misses_) requests.push_back({path, kind});
    }

private:
    /// Returns whether the call would change a file that the bot may only read.
    bool note(const FileCall& call, const std::string& path) {
        if (is_system_path(path) || path.find("/__pycache__") != std::string::npos) return false;
        const mode_t type = type_in_view(call, path);
        if (type == S_IFDIR) return false;
        Kind kind = path == call.new_path ? Kind::write : request_kind(call, type == S_IFREG);
        // The file that this would create may exist on the arena's machine.
        if (type == 0 && (call.flags & (O_ACCMODE | O_TRUNC | O_EXCL)) == O_RDWR) {
            kind = Kind::update;
        }
        const bool is_refused = kind >= Kind::update && is_read_only(path, type != 0);
        // A file that is only written needs only its folder. A hidden file shows as /dev/null.
        const bool is_absent = kind == Kind::write ? type_in_view(call, parent_of(path)) == 0
                                                   : type == 0 || type == S_IFCHR;
        const std::scoped_lock lock(mutex_);
        if ((is_refused || is_absent) && misses_.size() < most_misses) misses_.emplace(path, kind);
        return is_refused;
    }

    /// 0 if the bot sees nothing there.
    static mode_t type_in_view(const FileCall& call, const std::string& path) {
        struct stat status {};
        const std::string seen = fmt::format("/proc/{}/root{}", call.thread, path);
        return ::stat(seen.c_str(), &status) == 0 ? status.st_mode & S_IFMT : 0;
    }

    bool is_read_only(const std::string& path, bool exists) const {
        const auto allows = [&](const std::string& written) {
            return exists ? path == written : is_within(path, parent_of(written));
        };
        const auto holds = [&](const std::string& file) { return is_within(path, file); };
        return std::ranges::any_of(read_only_, holds) && std::ranges::none_of(writable_, allows);
    }

    std::string name_;
    Program program_;
    std::vector<std::string> read_only_;
    std::vector<std::string> writable_;
    std::mutex mutex_;
    std::set<std::pair<std::string, Kind>> misses_;
};

std::unique_ptr<Channel> MissRecorder::launch_bot(const Entrant& bot) {
    if (!host_.confines() || bot.program.homes.empty()) return host_.launch_bot(bot);
    const auto log = std::make_shared<Log>(bot);
    logs_.push_back(log);
    return host_.launch_watched(bot.program, log);
}

std::vector<FileRequest> MissRecorder::misses_of(const Entrant& bot) {
    std::vector<FileRequest> requests;
    for (const auto& log : logs_) {
        if (log->is_of(bot)) log->append_to(requests);
    }
    return requests;
}

void MissRecorder::forget_ended() {
    std::erase_if(logs_, [](const auto& log) { return log.use_count() == 1; });
}

}  // namespace sungka::arena
