/// Records which of its own files one running bot reads and writes.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <unordered_set>

#include "arena/model/records.hpp"
#include "arena/process/bot_homes.hpp"
#include "arena/process/file_watch.hpp"
#include "arena/process/shadow_files.hpp"

namespace sungka::arena {

/// What a call does to the file at its `path`. `exists` is whether it existed before the call.
FileRequest::Kind request_kind(const FileCall& call, bool exists);

struct FileAccess {
    FileRequest request;
    std::string stamp;  ///< of the file, just before the call
    bool executes = false;
};

class FileLog final : public FileWatch {
public:
    enum class Mode {
        game,            ///< a trusted bot, whose writes are real
        shadowed_trial,  ///< a trusted bot, whose writes are discarded
        sandboxed_trial,
    };

    /// What has happened since the last `take`.
    struct News {
        std::vector<FileAccess> accesses;
        std::vector<std::string> homes;  ///< the folders of programs that a wrapper script started
        std::vector<FileRequest> outside;  ///< in a trial: calls on paths that are not the bot's
        std::vector<pid_t> processes;      ///< that have started a program
        bool ran_setuid = false;           ///< a watched program cannot gain privileges
    };

    FileLog(const Program& program, const std::string& run_folder, Mode mode);

    FileReply see(const FileCall& call) override;

    /// Safe from any thread.
    News take();

private:
    void note(const FileCall& call, const std::string& path, bool replaces);
    void note_execution(const FileCall& call);
    bool is_new(const FileAccess& access);

    Mode mode_;
    BotHomes homes_;
    std::optional<ShadowFiles> shadow_;
    // The bot's standard input and output, as /proc names them.
    std::string input_pipe_;
    std::string output_pipe_;
    std::unordered_set<std::string> seen_;
    std::set<std::string> made_;  ///< files that this process created or fully overwrote

    std::mutex mutex_;
    News news_;
    std::map<std::string, std::string> just_read_;  ///< stamps by path, since the last `take`
};

}  // namespace sungka::arena
