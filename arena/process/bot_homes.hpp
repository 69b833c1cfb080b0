/// Which paths are a bot's own: those in the folder that it runs in, in its program's folder, and
/// in what the user named.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/model/entrant.hpp"

namespace sungka::arena {

/// False if it cannot be read.
bool is_folder(const std::string& path);

/// With links followed, as far as the path exists.
std::string resolved_path(const std::string& path);

/// Whether the path belongs to the operating system or its packages.
bool is_system_path(std::string_view path);

/// The Python or conda environment that holds `path`, below `top`. Empty if there is none.
std::string environment_holding(const std::string& path, const std::string& top = "");

/// The folders that a command, run in `dir`, takes its code from: that of its program, or of the
/// script or archive that an interpreter is given, and those that its arguments name.
std::vector<std::string> code_folders(const std::vector<std::string>& command,
                                      const std::string& dir, bool is_interpreter);

class BotHomes {
public:
    /// Nothing in `run_folder`, which may be empty, is the bot's.
    BotHomes(const Program& program, const std::string& run_folder);

    void add(const std::string& folder);

    /// The path under which the bot's list would hold this file; empty if the file is not its own.
    /// Python opens only the cached form of a module, which therefore stands for the source.
    std::string own_path(const std::string& path) const;

    /// What `files=` must name before this own path may leave the user's hands: the hidden file or
    /// folder, or the environment, that holds it. Empty if it needs no naming.
    std::string private_part(const std::string& own_path) const;

    /// Whether a link leads from this own path to somewhere that is not the bot's.
    bool leads_outside(const std::string& own_path) const;

private:
    struct Root {
        std::string path;
        std::string resolved;
        bool named = false;
    };

    bool is_excluded(const std::string& path, const std::string& root) const;

    std::vector<Root> roots_;
    std::vector<std::string> excluded_;
    std::string users_settings_;  ///< how the paths of hidden files in the user's home begin
};

}  // namespace sungka::arena
