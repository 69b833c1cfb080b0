/// One bot's files on a worker, laid out as on its arena from contents that are kept by hash.
#pragma once

#include "arena/base/cache.hpp"
#include "arena/remote/file_transfer.hpp"
#include "arena/remote/worker_settings.hpp"

namespace sungka::arena {

/// Workers may share the folder.
Cache file_cache_of(const WorkerSettings& worker);

/// While the object lives, the cache does not drop its contents.
class BotCopy {
public:
    /// `root` is a new name in a TemporaryFolder of the cache.
    BotCopy(std::string root, Cache& cache);
    BotCopy(const BotCopy&) = delete;
    ~BotCopy();

    const std::string& root() const { return root_; }

    /// Puts each of the program's files below the root, under its path on the arena's machine.
    /// Files that are missing or damaged in the cache are downloaded. It may be called again.
    void lay_out(const Program& program, FileReceiver& receiver);

private:
    void lay_out(const BotFile& file, FileReceiver& receiver);

    /// Returns the path of our own hard link to these contents.
    std::string fetch(const std::string& sha256, FileReceiver& receiver);

    const std::string root_;
    const std::string links_;  ///< a folder of the links that `fetch` has made
    Cache& cache_;
};

/// The bot with every path to its files, in its command and its options, moved below `root`.
Entrant moved_below(const std::string& root, Entrant bot);

}  // namespace sungka::arena
