/// Notices edits that reach a running bot without its opening the file again: through a descriptor
/// that it keeps, a mapping, or the sandbox's mount of the file.
#pragma once

#include <sys/types.h>

#include <map>
#include <set>

#include "arena/model/entrant.hpp"

namespace sungka::arena {

class OpenFiles {
public:
    /// A file that an unconfined bot has read. An edit counts only while one of its processes still
    /// holds the file, so that its author can go on working on modules that are already loaded.
    void add(const std::string& path, const std::string& stamp);
    void add_processes(const std::vector<pid_t>& processes);

    /// The files that the sandbox shows. Any edit in place counts.
    void add_shown(const Program& program);

    /// The files that have been edited, in a way that counts, since the last call.
    std::vector<std::string> take_edited();

private:
    struct File {
        std::string stamp;
        bool is_shown = false;
        bool in_shown_folder = false;  ///< so the bot also sees a file that replaces it
    };

    bool is_held(const std::string& path) const;

    std::map<std::string, File> files_;
    std::set<pid_t> processes_;
    std::size_t shown_count_ = 0;
};

}  // namespace sungka::arena
