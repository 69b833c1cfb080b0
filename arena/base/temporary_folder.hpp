/// A new private folder, removed with its contents when the object is destroyed.
#pragma once

#include <string>

namespace sungka::arena {

class TemporaryFolder {
public:
    /// Makes it in the system's temporary folder, unless `parent` is given.
    explicit TemporaryFolder(const std::string& parent = "");
    TemporaryFolder(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    /// Absolute.
    const std::string& path() const { return path_; }

private:
    std::string path_;
};

}  // namespace sungka::arena
