/// Finds the folders that a tool made, whatever they are called, by the files that mark them:
/// virtual and conda environments, and the build folders of CMake, Cargo and Maven.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace sungka::arena {

class ToolFolders {
public:
    /// Takes each of the submission's paths, in any order.
    void notice(const std::string& path);

    /// Call it after the last `notice`. Returns the folders that are left out whole.
    std::vector<std::string> settle();

    bool hold(const std::string& path) const;

private:
    // Each folder ends in a slash, but the top one is empty.
    std::set<std::string> marked_;
    std::set<std::string> projects_;  ///< the folders with a source or a build file of their own
    std::set<std::string> conda_;
    std::set<std::string> whole_;
};

}  // namespace sungka::arena
