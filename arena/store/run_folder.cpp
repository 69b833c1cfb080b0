#include "arena/store/run_folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <map>
#include <mutex>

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

[[noreturn]] void refuse_as_busy(const std::string& path) {
    throw InputError("another arena is playing in " + path);
}

/// lockf keeps out only other processes, so a claim keeps out other runs in this process. Take it
/// before the lock file is opened, because closing that file would release the first run's lock.
struct Claims {
    std::mutex mutex;
    std::map<std::string, std::weak_ptr<void>> by_folder;
};

Claims& claims() {
    static Claims all;
    return all;
}

std::shared_ptr<void> claim(const std::string& path) {
    const std::scoped_lock lock(claims().mutex);
    std::erase_if(claims().by_folder, [](const auto& each) { return each.second.expired(); });
    auto token = std::make_shared<char>();
    if (!claims().by_folder.try_emplace(resolved_path(path), token).second) refuse_as_busy(path);
    return token;
}

}  // namespace

Readers readers_of(const Plan& plan) {
    return plan.contest ? Readers::owner : Readers::anyone;
}

RunFolder::RunFolder(std::string path)
    : path_(std::move(path)),
      claim_(claim(path_)),
      lock_(open_file(file(lock_name), O_RDWR | O_CREAT)) {
    // Unlike flock, this lock is not inherited by a child, and it works over NFS.
    if (::lockf(lock_.get(), F_TLOCK, 0) == 0) return;
    if (errno == EAGAIN || errno == EACCES) refuse_as_busy(path_);
    throw_system_error("cannot lock " + path_, errno);
}

bool RunFolder::is_being_played(const std::string& path) {
    const std::scoped_lock lock(claims().mutex);
    if (!claims().by_folder[resolved_path(path)].expired()) return true;
    const Descriptor file(
        ::open(absolute_path(std::string(lock_name), path).c_str(), O_RDONLY | O_CLOEXEC));
    return file.is_open() && ::lockf(file.get(), F_TEST, 0) != 0 &&
           (errno == EACCES || errno == EAGAIN);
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
    if (made_by_us_) ::rmdir(path_.c_str());  // fails if it holds a transcript
}

void RunFolder::make_private() const {
    namespace fs = std::filesystem;
    constexpr auto own_names =
        names(plan_name, book_name, grades_name, aliases_name, queue_id_name, built_name,
              house_name, private_name, lock_name, "site-options.json");
    constexpr auto prefixes = names("results.sqlite", "analysis.sqlite", "transcript.",
                                    before_appeal_prefix, draft_prefix);
    for (const auto& entry : fs::directory_iterator(path_)) {
        const std::string name = entry.path().filename();
        const auto begins_name = [&](std::string_view prefix) { return name.starts_with(prefix); };
        if (std::ranges::count(own_names, name) == 0 && std::ranges::none_of(prefixes, begins_name))
            continue;
        std::error_code not_ours;
        fs::permissions(entry, fs::perms::group_all | fs::perms::others_all,
                        fs::perm_options::remove, not_ours);
    }
}

}  // namespace sungka::arena
