/// Whether a bot's files still have the contents that the run recorded.
#pragma once

#include <map>
#include <mutex>

#include "arena/model/entrant.hpp"

namespace sungka::arena {

/// A text that changes whenever the file's contents may have changed. It costs one stat(2). Its
/// first word is the inode. Empty if there is no file.
std::string stamp_of(const std::string& path);

/// Threads may share it. It hashes a file again only when its stamp has changed.
class FileCheck {
public:
    /// "PATH has changed" or "PATH has gone"; empty if the file is as recorded, or is not hashed.
    std::string change_in(const Program& program, const BotFile& file);

    /// The first change in any of the program's files.
    std::string change_in(const Program& program);

    /// Hashes a file that had `stamp` when a bot opened it. Empty if it has changed since.
    std::string hash_as_opened(const std::string& path, const std::string& stamp);

private:
    std::mutex mutex_;

    /// By path and hash: the stamp with which the file last matched.
    std::map<std::pair<std::string, std::string>, std::string> matched_;
};

}  // namespace sungka::arena
