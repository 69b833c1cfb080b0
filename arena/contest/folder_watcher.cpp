#include "arena/contest/folder_watcher.hpp"

#include <sys/stat.h>

#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "arena/base/sleep.hpp"
#include "arena/contest/enrollment.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds scan_interval{1};

/// Far more files than a submission may have. The cap keeps a huge folder from slowing each scan.
constexpr int most_stamped_files = 20'000;

std::string stamp_of_file(const fs::path& path) {
    struct stat status {};
    ::lstat(path.c_str(), &status);
    return fmt::format("{} {} {}.{}\n", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

/// A submission is not trusted, and may change while it is read. So no link is followed,
/// and what cannot be read is left out.
std::string stamp_of_submission(const std::string& path) {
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

FolderWatcher::FolderWatcher(Contest& contest, std::stop_token stop)
    : contest_(contest), stop_(std::move(stop)), folder_(contest.plan().contest->submissions) {
    const Plan& plan = contest.plan();
    for (const ContestEntry& entry : plan.contest->entries) taken_[entry.submission] = {};
    std::erase_if(taken_,
                  [&](const auto& each) { return current_entry(plan, each.first) == nullptr; });
}

void FolderWatcher::poll() {
    if (std::chrono::steady_clock::now() < next_scan_) return;
    if (Scan before = scan(); before != taken_) {
        if (!sleep_for(scan_interval, stop_)) throw Stopped();
        report(std::move(before), scan());
    }
    next_scan_ = std::chrono::steady_clock::now() + scan_interval;
}

void FolderWatcher::report(Scan before, const Scan& after) {
    std::erase_if(taken_, [&](const auto& each) {
        const std::string& id = each.first;
        if (before.contains(id) || after.contains(id)) return false;
        log::info(id + " is gone from the folder, and plays no more");
        contest_.withdraw(id);
        return true;
    });
    std::vector<Submission> changed;
    for (const auto& [id, seen] : after) {
        if (before[id] == seen && std::exchange(taken_[id], seen) != seen)
            changed.push_back(seen.submission);
    }
    contest_.submit(changed);
}

FolderWatcher::Scan FolderWatcher::scan() {
    try {
        Scan seen;
        for (const Submission& submission : list_submissions(folder_)) {
            std::string stamp = stamp_of_submission(submission.path);
            for (const std::string& path : submission.others) stamp += stamp_of_submission(path);
            seen[submission.id] = {submission, stamp};
        }
        unreadable_ = false;
        return seen;
    } catch (const InputError& error) {
        if (!std::exchange(unreadable_, true)) log::warn(error.what());
        return taken_;
    }
}

RunOutcome follow_folder(Contest& contest, const std::stop_token& stop) {
    FolderWatcher watcher(contest, stop);
    return contest.run_ladder([&] { watcher.poll(); });
}

}  // namespace sungka::arena
