/// Completes a bot's list of files by trials, and decides what a sandbox or worker may be given.
#pragma once

#include "arena/bot_files/file_list.hpp"
#include "arena/bot_files/file_trial.hpp"

namespace sungka::arena {

/// Searches for one bot's files. Throws InputError, with the `files=` to add, if the bot needs a
/// file that is shared only when the user names it.
class FileSearcher {
public:
    FileSearcher(FileTrial& trial, FileCheck& check, Entrant bot, FileList& list);

    /// Plays the script until the bot gets all that it asks for. Returns its fault if it cannot
    /// start.
    std::optional<Fault> search(const TrialScript& script, const Listener& listener = {});

    /// Adds the file or folder that one request needs to the list.
    void add(const FileRequest& request, FileUse use = FileUse::late);

    /// Whether a trial saw the bot check whether this file exists.
    bool was_probed(const std::string& path) const { return probed_.contains(path); }

    /// The path as the bot's list would hold it; empty if the bot may not be given the file.
    std::string own_path(const std::string& path) const;

    /// Throws if the bot looked for files of this machine that were kept from it.
    void refuse_if_withheld(const Fault& fault, const std::vector<FileRequest>& requests) const;

    /// Warns of the files of this machine that the bot tried to read and is not given.
    void warn_of_withheld(const std::vector<FileRequest>& requests) const;

    [[noreturn]] void ask_for(const std::string& reason,
                              const std::vector<std::string>& paths) const;

private:
    TrialOutcome play(const TrialScript& script, const Listener& listener);
    void add(const FileLog::News& news, FileUse use);
    void warn_of_unread() const;
    void require_shareable(const std::string& path) const;

    FileTrial& trial_;
    FileCheck& check_;
    Entrant bot_;
    FileList& list_;
    BotHomes homes_;
    std::set<std::string> probed_;
    std::set<std::string>
        unwritable_;  ///< files and folders that a sandboxed trial could not write
    std::vector<FileRequest> outside_;
};

/// Whether a missing file could have caused the fault: a crash, an illegal move, or a timeout with
/// error output, as when a search thread dies.
bool may_lack_file(const Fault& fault);

/// The program without the hidden files and environments that an unconfined session recorded.
Program shareable_part(Program program);

}  // namespace sungka::arena
