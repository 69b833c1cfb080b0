/// Decides which paths are a bot's own: those in its homes (the folder that it runs in and its
/// program's folder), and those that the user named.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/model/entrant.hpp"

namespace sungka::arena {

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
    /// A cached Python module maps to its source file, because Python opens only the cached form.
    std::string own_path(const std::string& path) const;

    /// The hidden file, hidden folder or environment that holds `own_path`, or empty. The user must
    /// name it in `files=` before the path is given to a sandbox or a worker.
    std::string private_part(const std::string& own_path) const;

    /// Whether `own_path` leads through a link to a place that is not the bot's.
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
    std::string hidden_prefix_;  ///< "$HOME/.", the prefix of the user's hidden files
};

}  // namespace sungka::arena
