/// Discards the writes of a bot that has no sandbox. Each file that it would change is copied to a
/// temporary folder, and its calls on that path are carried out there. It guards against accidents
/// and not against a hostile program.
#pragma once

#include <set>
#include <vector>

#include "arena/base/temporary_folder.hpp"
#include "arena/process/file_watch.hpp"

namespace sungka::arena {

class ShadowFiles {
public:
    /// `homes` are shadowed even if they lie in the system's temporary folder.
    explicit ShadowFiles(const std::vector<std::string>& homes);
    ShadowFiles(const ShadowFiles&) = delete;
    ~ShadowFiles();

    FileReply answer(const FileCall& call);

private:
    FileReply open(const FileCall& call, const std::string& path);
    FileReply set_attributes(const FileCall& call, const std::string& path);
    FileReply rename(const std::string& from, const std::string& to);
    FileReply remove(const std::string& path);

    /// Whether calls on this path can go to the real file system.
    bool passes(const std::string& path, bool creates);
    bool is_shadowed(const std::string& path) const;

    /// Returns the path of the shadow copy, after making its folder and copying the contents.
    std::string copy_in(const std::string& path, bool keep_contents = true);

    TemporaryFolder shadow_;
    std::vector<std::string> homes_;
    std::set<std::string> removed_;
    /// New folders. They are made for real too, since a bot may chdir into one.
    std::set<std::string, std::greater<>> folders_;
    /// New temporary files and new programs. They are real, so that a wrapper can run what it has
    /// just compiled. Like the folders, they are deleted with the shadow.
    std::set<std::string> scratch_;
};

}  // namespace sungka::arena
