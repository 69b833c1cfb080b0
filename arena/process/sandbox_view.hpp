/// What a sandboxed program sees of the machine: its files and its environment.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "arena/model/entrant.hpp"

namespace sungka::arena {

/// One program to be run in the sandbox.
struct Job {
    Program program;
    int memory_mb = 0;
    int processes = 0;
    int workspace_mb = 0;  ///< if not 0, the program's folder is a private, writable one this large
};

/// One of the machine's files that bubblewrap has to reach.
struct Lent {
    std::string path;
    std::string staged;  ///< where it must be mounted first, if we run as root
    bool is_folder = false;
};

struct Isolation {
    std::vector<std::string> arguments;  ///< for bubblewrap
    std::vector<Lent> lent;
};

/// Root's bots run as nobody, who could not reach their files in root's folders. So those are
/// mounted on a private file system over this folder, which bubblewrap has no use for.
inline constexpr const char* staging_folder = "/sys";

class SandboxView {
public:
    /// `shown` are folders to be seen like the system's. `hidden` are kept from sight even if they
    /// lie in one of those, as are the home folder and our own bots and data.
    SandboxView(const std::vector<std::string>& shown, std::vector<std::string> hidden);

    Isolation isolation(const Job& job, bool staged) const;

    /// As NAME=VALUE words.
    std::vector<std::string> environment(const Job& job) const;

    /// Whether every bot can see this path, and what it links to.
    bool shows(const std::string& path) const;

    /// The program of this name on the sandbox's PATH; empty if there is none.
    std::string find_program(const std::string& name) const;

private:
    enum class Mount { system, lent, hidden };

    /// By path, so that a folder comes before what is in it.
    using Mounts = std::map<std::string, Mount>;

    static bool is_visible(const Mounts& mounts, const std::string& path);

    Mounts mounts_;
    std::vector<std::string> search_path_;
};

}  // namespace sungka::arena
