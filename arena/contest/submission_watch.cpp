#include "arena/contest/submission_watch.hpp"

#include <sys/stat.h>

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds look_interval{1};

/// Well past what a submission may hold, so that a huge folder cannot slow every look.
constexpr int most_stamped_files = 20'000;

std::string stamp_of_file(const fs::path& path) {
    struct stat status {};
    ::lstat(path.c_str(), &status);
    return fmt::format("{} {} {}.{}\n", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

/// Unlike a bot's files, these are a stranger's and may change as we look: no link is followed,
/// and what cannot be read is left out.
std::string stamp_of(const std::string& path) {
    std::string stamps = stamp_of_file(path);
    std::error_code error;
    if (!fs::is_directory(fs::symlink_status(path, error))) return stamps;
    fs::recursive_directory_iterator file(path, fs::directory_options::skip_permission_denied,
                                          error);
    for (int count = 0; file != end(file) && count < most_stamped_files; ++count) {
        stamps += stamp_of_file(file->path());
        file.increment(error);
    }
    return sha256(stamps);
}

}  // namespace

SubmissionWatch::SubmissionWatch(std::string folder, const std::vector<std::string>& known)
    : folder_(std::move(folder)) {
    for (const std::string& id : known) taken_[id] = {};
}

bool SubmissionWatch::has_news() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return false;
    if (look() != taken_) return true;
    next_look_ = now + look_interval;
    return false;
}

SubmissionWatch::News SubmissionWatch::take_news(const std::stop_token& stop) {
    Look before = look();
    rest(look_interval, stop);
    const Look after = look();

    News news;
    for (const auto& [id, seen] : taken_) {
        if (!before.contains(id) && !after.contains(id)) news.gone.push_back(id);
    }
    for (const std::string& id : news.gone) taken_.erase(id);
    for (const auto& [id, seen] : after) {
        if (before[id] == seen && std::exchange(taken_[id], seen) != seen) {
            news.changed.push_back({id, seen.path});
        }
    }
    return news;
}

SubmissionWatch::Look SubmissionWatch::look() {
    try {
        Look seen;
        for (const auto& [id, path] : list_submissions(folder_)) seen[id] = {path, stamp_of(path)};
        unreadable_ = false;
        return seen;
    } catch (const InputError& error) {
        if (!std::exchange(unreadable_, true)) log::warn(error.what());
        return taken_;
    }
}

void rest(std::chrono::milliseconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    if (stop.stop_requested()) throw Stopped();
}

}  // namespace sungka::arena
