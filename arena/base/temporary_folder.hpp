/// A new private folder, removed with its contents when the object is destroyed. If the process is
/// killed, the next one that makes such a folder in the same place removes it.
#pragma once

#include <string>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

class TemporaryFolder {
public:
    /// Makes it in the system's temporary folder, unless `parent` is given.
    explicit TemporaryFolder(const std::string& parent = "");
    TemporaryFolder(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    /// Absolute. The folder may be renamed, to keep it.
    const std::string& path() const { return path_; }

private:
    std::string path_;
    Descriptor lock_;  ///< of a file beside the folder, which shows that it is in use
};

/// Removes this user's temporary folders in `parent` whose processes have died.
void remove_abandoned_folders(const std::string& parent);

/// Removes all that it can, read-only folders included, and follows no link. False if some is left.
bool remove_tree(const std::string& path);

}  // namespace sungka::arena
