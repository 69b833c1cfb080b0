/// Builds that succeeded, kept so that a submission is not built again. A run never plays from
/// here: it gets its own copy, so any entry may be dropped at any time.
#pragma once

#include <optional>

#include "arena/base/cache.hpp"

namespace sungka::arena {

struct CachedBuild {
    std::string archive;  ///< a tar of the build's folder
    std::string output;
};

/// Several threads may call it at once. A cache that cannot be used only costs time.
class BuildCache {
public:
    /// Nothing is kept if `folder` is empty.
    BuildCache(const std::string& folder, int size_mb);

    /// Empty if the entry is absent or damaged.
    std::optional<CachedBuild> read(const std::string& key);
    void write(const std::string& key, const std::string& archive, std::string output);

private:
    Cache cache_;
    std::atomic<bool> warned_ = false;
};

}  // namespace sungka::arena
