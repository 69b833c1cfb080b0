#include "arena/base/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <tuple>
#include <vector>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/temporary_folder.hpp"

namespace sungka::arena {
namespace {

struct CacheEntry {
    std::string path;
    std::int64_t bytes = 0;
    std::pair<std::int64_t, std::int64_t> last_use;  ///< seconds and nanoseconds
};

/// Whole blocks, so that the size also bounds the number of small files.
std::int64_t room_taken_by(std::int64_t bytes) {
    constexpr std::int64_t block = 4 * kibibyte;
    return std::max<std::int64_t>((bytes + block - 1) / block, 1) * block;
}

std::vector<CacheEntry> list_entries(const std::string& folder, Cache::IsEntry is_entry) {
    std::vector<CacheEntry> entries;
    std::error_code failed;
    for (std::filesystem::directory_iterator file(folder, failed), end; file != end;
         file.increment(failed)) {
        const std::filesystem::path& path = file->path();
        struct stat status {};
        if (!is_sha256(path.filename().native()) || ::lstat(path.c_str(), &status) != 0 ||
            !S_ISREG(status.st_mode) || !is_entry(path))
            continue;
        entries.push_back(
            {path, room_taken_by(status.st_size), {status.st_atim.tv_sec, status.st_atim.tv_nsec}});
    }
    return entries;
}

bool is_in_use(const CacheEntry& entry) {
    struct stat status {};
    return ::lstat(entry.path.c_str(), &status) == 0 && status.st_nlink > 1;
}

}  // namespace

Cache::Cache(std::string folder, int size_mb, IsEntry is_entry)
    : folder_(std::move(folder)),
      size_(size_mb * static_cast<std::int64_t>(mebibyte)),
      is_entry_(is_entry) {}

void Cache::add(const std::string& hash, const std::string& draft) {
    const auto bytes = static_cast<std::int64_t>(std::filesystem::file_size(draft));
    note_use(draft);
    if (std::rename(draft.c_str(), path_of(hash).c_str()) != 0) {
        throw_system_error("cannot write " + path_of(hash), errno);
    }
    room_ -= room_taken_by(bytes);
}

void Cache::trim() {
    const std::scoped_lock lock(trimming_);
    drop_oldest();
}

void Cache::trim_if_due() {
    if (room_ >= 0) return;
    const std::scoped_lock lock(trimming_);
    if (room_ < 0) drop_oldest();
}

// The access time, because a bot may notice if its file's modification time changes.
void Cache::note_use(const std::string& path) {
    const timespec times[] = {{.tv_nsec = UTIME_NOW}, {.tv_nsec = UTIME_OMIT}};
    ::utimensat(AT_FDCWD, path.c_str(), times, AT_SYMLINK_NOFOLLOW);
}

void Cache::drop_oldest() {
    room_ = 0;
    remove_abandoned_folders(folder_);
    std::vector<CacheEntry> entries = list_entries(folder_, is_entry_);
    std::int64_t total = 0;
    for (const CacheEntry& entry : entries) total += entry.bytes;

    const std::int64_t slack = size_ / 10;
    const std::int64_t goal = total > size_ ? size_ - slack : size_;
    // An entry that can never fit goes first, or it would push all others out before it went.
    std::ranges::sort(entries, {}, [&](const CacheEntry& entry) {
        return std::tuple(entry.bytes <= goal, entry.last_use);
    });
    for (const CacheEntry& entry : entries) {
        if (total <= goal) break;
        if (is_in_use(entry)) continue;
        if (::unlink(entry.path.c_str()) == 0 || errno == ENOENT) total -= entry.bytes;
    }
    // Never more than the slack, because other processes add entries that we do not count.
    room_ += std::clamp<std::int64_t>(size_ - total, 0, slack);
}

bool is_sha256(std::string_view text) {
    return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

}  // namespace sungka::arena
