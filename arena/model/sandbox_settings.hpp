/// What the sandbox of a run promises. It is part of the Plan, so that a resume is never weaker.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "arena/model/names.hpp"

namespace sungka::arena {

enum class Protection {
    network,
    files,
    environment,
    privileges,
    memory,
    processes,
    freeze,
    cleanup
};

constexpr auto names_of(Protection /*protection*/) {
    return names("network", "files", "environment", "privileges", "memory", "processes", "freeze",
                 "cleanup");
}

struct SandboxSettings {
    int memory_mb = 512;
    int processes = 128;                    ///< threads count too
    std::vector<std::string> shown;         ///< folders that every bot may read, like the system's
    std::set<Protection> accepted_missing;  ///< protections that the host allows to be missing
};

}  // namespace sungka::arena
