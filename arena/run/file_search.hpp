/// Completes a bot's list of files by trials, and decides what a sandbox or worker may be given.
#pragma once

#include "arena/run/file_list.hpp"
#include "arena/run/file_trial.hpp"

namespace sungka::arena {

/// It works on one bot. It throws InputError, with the `files=` to add, if the bot needs a file
/// that is not given out unasked.
class FileSearcher {
public:
    FileSearcher(FileTrial& trial, FileCheck& check, Entrant bot, FileList& list);

    /// Plays the script until the bot gets all that it asks for. Returns its fault if it cannot
    /// start.
    std::optional<Fault> search(const TrialScript& script, const Listener& listener = {});

    /// Adds what one request calls for.
    void add(const FileRequest& request, FileUse use = FileUse::late);

    /// Whether a trial saw the bot ask after this file.
    bool was_probed(const std::string& path) const { return probed_.contains(path); }

    /// The bot's name for a path that it may be given; otherwise empty.
    std::string own_path(const std::string& path) const;

    /// Throws if the bot looked for files of this machine that were kept from it.
    void refuse_if_deprived(const Fault& fault, const std::vector<FileRequest>& requests) const;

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
    std::set<std::string> obstacles_;  ///< files and folders that a sandboxed trial could not write
    std::vector<FileRequest> outside_;
};

/// Whether a missing file could be the cause: of a crash, an illegal move, or a silence that came
/// with an error, as when a searching thread dies.
bool may_lack_file(const Fault& fault);

/// The program without the hidden files and environments that an unconfined sitting recorded.
Program shareable_part(Program program);

}  // namespace sungka::arena
