#include "arena/base/temporary_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <filesystem>
#include <mutex>
#include <set>

#include "arena/base/digest.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

// A user's own "sungka-master" or "sungka-backup" must never match.
constexpr std::string_view folder_prefix = "sungka-";
constexpr std::size_t random_digits = 16;
constexpr const char* lock_suffix = ".lock";

bool is_lock_name(const fs::path& path) {
    const std::string stem = path.stem();
    return path.extension() == lock_suffix && stem.starts_with(folder_prefix) &&
           stem.size() == folder_prefix.size() + random_digits &&
           stem.find_first_not_of("0123456789abcdef", folder_prefix.size()) == std::string::npos;
}

bool belongs_to_another_user(const std::string& path) {
    struct stat status {};
    return ::lstat(path.c_str(), &status) == 0 && status.st_uid != ::geteuid();
}

/// Unlike lockf, flock also keeps out the other threads of this process.
bool try_lock(const Descriptor& file) {
    return ::flock(file.get(), LOCK_EX | LOCK_NB) == 0;
}

bool is_first_use_of(const std::string& parent) {
    static std::mutex mutex;
    static std::set<std::string> used;
    const std::scoped_lock lock(mutex);
    return used.insert(parent).second;
}

void make_removable(const fs::path& path) {
    std::error_code failed;
    if (!fs::is_directory(fs::symlink_status(path, failed))) return;
    fs::permissions(path, fs::perms::owner_all, fs::perm_options::add | fs::perm_options::nofollow,
                    failed);
    for (fs::directory_iterator entry(path, failed), end; entry != end; entry.increment(failed)) {
        make_removable(entry->path());
    }
}

}  // namespace

TemporaryFolder::TemporaryFolder(const std::string& parent) {
    const std::string place =
        absolute_path(parent.empty() ? fs::temp_directory_path().native() : parent);
    if (is_first_use_of(place)) remove_abandoned_folders(place);
    // Until it is locked, the new file looks abandoned, and another process may remove it.
    for (bool is_ours = false; !is_ours;) {
        path_ = fs::path(place) / folder_prefix += fresh_seed().substr(0, random_digits);
        const std::string lock = path_ + lock_suffix;
        lock_ = Descriptor(::open(lock.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
        if (!lock_.is_open()) throw_system_error("cannot make a folder in " + place, errno);
        if (try_lock(lock_)) {
            is_ours = path_exists(lock);
        } else if (errno != EWOULDBLOCK) {
            ::unlink(lock.c_str());  // this file system has no locks, so nobody may clear up for us
            is_ours = true;
        }
    }
    if (::mkdir(path_.c_str(), 0700) == 0) return;
    const int error = errno;
    ::unlink((path_ + lock_suffix).c_str());
    throw_system_error("cannot make " + path_, error);
}

TemporaryFolder::~TemporaryFolder() {
    if (remove_tree(path_)) ::unlink((path_ + lock_suffix).c_str());
}

void remove_abandoned_folders(const std::string& parent) {
    std::error_code failed;
    for (fs::directory_iterator entry(parent, failed), end; entry != end; entry.increment(failed)) {
        const fs::path& lock = entry->path();
        if (!is_lock_name(lock)) continue;
        const fs::path folder = fs::path(lock).replace_extension();
        if (belongs_to_another_user(lock) || belongs_to_another_user(folder)) continue;
        const Descriptor file(::open(lock.c_str(), O_RDWR | O_NOFOLLOW | O_CLOEXEC));
        if (file.is_open() && try_lock(file) && remove_tree(folder)) ::unlink(lock.c_str());
    }
}

bool remove_tree(const std::string& path) {
    std::error_code failed;
    fs::remove_all(path, failed);
    if (!failed) return true;
    make_removable(path);
    fs::remove_all(path, failed);
    return !failed;
}

}  // namespace sungka::arena
