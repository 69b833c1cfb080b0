#include "arena/submission/build_cache.hpp"

#include <fcntl.h>

#include "arena/base/digest.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/base/temporary_folder.hpp"

// An entry is the hash of the rest, the output, a zero byte and the archive. The hash detects an
// entry damaged by a crash, which is then built again.

namespace sungka::arena {
namespace {

constexpr std::size_t hash_length = 64;

bool begins_with_hash(const std::string& path) {
    // A plain read would count as a use.
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_NOATIME | O_CLOEXEC));
    std::string start(hash_length, '\0');
    return file.is_open() && ::read(file.get(), start.data(), start.size()) > 0 && is_sha256(start);
}

}  // namespace

BuildCache::BuildCache(const std::string& folder, int size_mb)
    : cache_(folder, size_mb, begins_with_hash) {}

std::optional<CachedBuild> BuildCache::read(const std::string& key) {
    if (cache_.folder().empty()) return std::nullopt;
    std::string entry;
    try {
        entry = read_file(cache_.path_of(key));
    } catch (const InputError&) {
        return std::nullopt;
    }
    if (entry.size() < hash_length) return std::nullopt;
    const std::string_view rest = std::string_view(entry).substr(hash_length);
    if (!entry.starts_with(sha256(rest))) return std::nullopt;
    Cache::note_use(cache_.path_of(key));
    cache_.trim_if_due();  // the user may have lowered the size
    const std::size_t zero = rest.find('\0');
    return CachedBuild{std::string(rest.substr(zero + 1)), std::string(rest.substr(0, zero))};
}

void BuildCache::write(const std::string& key, const std::string& archive, std::string output) {
    if (cache_.folder().empty()) return;
    std::erase(output, '\0');
    const std::string rest = output + '\0' + archive;
    try {
        // The cache holds others' sources.
        if (!path_exists(cache_.folder())) make_private_folder(cache_.folder());
        const TemporaryFolder drafts(cache_.folder());
        const std::string draft = drafts.path() + '/' + key;
        write_file(draft, sha256(rest) + rest, Readers::owner);
        cache_.add(key, draft);
    } catch (const std::runtime_error& error) {
        if (!warned_.exchange(true)) {
            log::warn(std::string("builds are not cached: ") + error.what());
        }
    }
    cache_.trim_if_due();
}

}  // namespace sungka::arena
