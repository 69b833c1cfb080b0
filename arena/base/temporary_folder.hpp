/// A new private folder, removed with all that is in it when the object goes.
#pragma once

#include <string>

namespace sungka::arena {

class TemporaryFolder {
public:
    /// In the system's place for such folders, unless `parent` is given.
    explicit TemporaryFolder(const std::string& parent = "");
    TemporaryFolder(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    /// Absolute.
    const std::string& path() const { return path_; }

private:
    std::string path_;
};

}  // namespace sungka::arena
