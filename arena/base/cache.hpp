/// A folder of files named by hashes, kept to a size by dropping those least recently used.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>

namespace sungka::arena {

/// Threads and processes may share the folder with no lock. An entry appears whole, by a rename,
/// and its user first opens it or makes a hard link to it, so it cannot be lost in mid-use. An
/// entry with such a link is in use, and is not dropped.
class Cache {
public:
    /// Tells an entry from a user's file that also has a hash for its name.
    using IsEntry = bool (*)(const std::string& path);

    Cache(std::string folder, int size_mb, IsEntry is_entry);

    const std::string& folder() const { return folder_; }
    std::string path_of(const std::string& hash) const { return folder_ + '/' + hash; }

    /// Moves in a finished file, which was written in a TemporaryFolder of `folder()`.
    void add(const std::string& hash, const std::string& draft);

    /// Removes what killed processes left. Then, if the cache is over its size, drops entries until
    /// a tenth of that is free. It skips what it cannot read or remove.
    void trim();

    /// Cheap: it trims only at the first call, and after enough has been added.
    void trim_if_due();

    /// `path` is an entry, or a hard link to one.
    static void note_use(const std::string& path);

private:
    void drop_oldest();

    const std::string folder_;
    const std::int64_t size_;
    const IsEntry is_entry_;
    std::mutex trimming_;
    std::atomic<std::int64_t> room_ = -1;  ///< the bytes that may be added before the next trim
};

/// Whether `text` is a SHA-256 as we write them.
bool is_sha256(std::string_view text);

}  // namespace sungka::arena
