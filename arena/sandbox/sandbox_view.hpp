/// What a sandboxed program sees of the machine: its files and its environment.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "arena/model/entrant.hpp"
#include "arena/sandbox/sandbox_layout.hpp"

namespace sungka::arena {

class FileWatch;

/// One program to be run in the sandbox.
struct Job {
    Program program;
    int memory_mb = 0;
    int processes = 0;
    int workspace_mb = 0;  ///< if not 0, the size of a private, writable program folder
    std::shared_ptr<FileWatch> watch;
    std::string
        source_root;  ///< on a worker, the folder below which the program's files really are
};

/// One of the machine's files that bubblewrap has to reach.
struct BindMount {
    std::string path;
    std::string staged;  ///< where it must be mounted first, if we run as root
    bool is_folder = false;
};

struct Isolation {
    std::vector<std::string> arguments;  ///< for bubblewrap
    std::vector<BindMount> bound;
    std::vector<std::string>
        prologue;  ///< a command that runs first inside, and then runs the rest

    /// Where `nobody` finds this file, once `bound` is mounted.
    std::string staged_path(const std::string& path) const;
};

/// Root's bots run as nobody, who could not reach their files in root's folders. So those are
/// mounted on a private file system over this folder, which bubblewrap does not need.
inline constexpr const char* staging_folder = "/sys";

class SandboxView {
public:
    /// `shown` folders are visible like the system's. `hidden` paths are invisible even inside
    /// those, and so are the user's home folder and our own bots and data.
    SandboxView(const std::vector<std::string>& shown, std::vector<std::string> hidden);

    Isolation isolation(const Job& job, bool staged) const;

    /// As NAME=VALUE words.
    std::vector<std::string> environment(const Job& job) const;

    /// Whether every bot can see this path, and what it links to.
    bool shows(const std::string& path) const;

    /// Whether the path is, or lies in, a path that is hidden from bots that do not name it.
    bool hides(const std::string& path) const;
    bool hides_part_of(const std::string& folder) const;

    /// Whether a worker can show the program's files under the paths that they have on its arena.
    bool can_keep_paths(const Program& program) const;

    /// "PATH=...", as bots get it.
    std::string search_path_setting() const;

    /// The interpreter at `path` if bots can see it, or else the system's of that name, or empty.
    std::string find_interpreter(const std::string& path) const;

    /// The program of this name on the sandbox's PATH; empty if there is none.
    std::string find_program(const std::string& name) const;
    std::string find_bubblewrap() const;

private:
    enum class Mount { system, bound, hidden, writable };

    /// By path, so that a folder comes before what is in it.
    using Mounts = std::map<std::string, Mount>;

    static bool is_visible(const Mounts& mounts, const std::string& path);
    static bool is_plain_link_into_usr(const Mounts& mounts, const std::string& path);

    Mounts mounts_for(const Job& job, const SandboxLayout& layout) const;

    Mounts mounts_;
    std::vector<std::string> hidden_;  ///< with links followed
    std::vector<std::string> search_path_;
};

}  // namespace sungka::arena
