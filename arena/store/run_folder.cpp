#include "arena/store/run_folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cstdio>
#include <ctime>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

constexpr std::string_view lock_name = ".lock";

std::string make_default_folder(std::string_view kind) {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    char stamp[32];
    std::strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime_r(&now, &local));
    const std::string stem = "runs/" + std::string(stamp) + '-' + std::string(kind);
    make_folders("runs");
    for (int attempt = 1;; ++attempt) {
        std::string path = attempt == 1 ? stem : stem + '-' + std::to_string(attempt);
        if (::mkdir(path.c_str(), 0777) == 0) return path;
        if (errno != EEXIST) throw_system_error("cannot make the folder " + path, errno);
    }
}

}  // namespace

RunFolder::RunFolder(std::string path)
    : path_(std::move(path)), lock_(open_file(file(lock_name), O_RDWR | O_CREAT)) {
    // Unlike flock, this lock is not inherited by a child, and it works over NFS.
    if (::lockf(lock_.get(), F_TLOCK, 0) == 0) return;
    if (errno == EAGAIN || errno == EACCES)
        throw InputError("another arena is playing in " + path_);
    throw_system_error("cannot lock " + path_, errno);
}

RunFolder RunFolder::for_new_run(const std::string& path, std::string_view kind) {
    const bool is_new = path.empty() || !path_exists(path);
    if (!path.empty()) make_folders(path);
    RunFolder folder(path.empty() ? make_default_folder(kind) : path);
    folder.made_by_us_ = is_new;
    if (path_exists(Store::path_in(folder.path()))) {
        throw InputError(path + " already holds a run. Choose another --out, or: sungka resume " +
                         path);
    }
    for (const std::string_view name : {plan_name, book_name}) {
        if (path_exists(folder.file(name))) {
            throw InputError("a run would overwrite " + folder.file(name) +
                             ". Choose another --out");
        }
    }
    return folder;
}

RunFolder RunFolder::of_existing_run(const std::string& path) {
    Store::require_run(path);
    return RunFolder(path);
}

void RunFolder::discard() const {
    for (const char* ending : {"", "-wal", "-shm"})
        std::remove((Store::path_in(path_) + ending).c_str());
    for (const std::string_view name : {plan_name, book_name, lock_name}) {
        std::remove(file(name).c_str());
    }
    if (made_by_us_) ::rmdir(path_.c_str());  // a transcript keeps it
}

}  // namespace sungka::arena
