#include "arena/bot_files/open_files.hpp"

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <utility>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"
#include "arena/process/bot_homes.hpp"
#include "arena/process/file_check.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

/// Each watched file costs a stat(2) before every commit. Others are checked when the bot is next
/// started.
constexpr std::size_t most_watched_files = 2000;

bool same_inode(const std::string& stamp, const std::string& other) {
    return stamp.substr(0, stamp.find(' ')) == other.substr(0, other.find(' '));
}

/// Whether the process has the file open or mapped. A replaced file does not match, because /proc
/// adds " (deleted)" to its path.
bool holds(pid_t process, const std::string& path) {
    std::ifstream mappings(fmt::format("/proc/{}/maps", process));
    for (std::string line; std::getline(mappings, line);) {
        if (line.ends_with(' ' + path)) return true;
    }
    std::error_code ended;
    for (fs::directory_iterator entry(fmt::format("/proc/{}/fd", process), ended), end;
         entry != end; entry.increment(ended)) {
        if (fs::read_symlink(entry->path(), ended) == path) return true;
    }
    return false;
}

}  // namespace

void OpenFiles::add(const std::string& path, const std::string& stamp) {
    if (files_.size() < most_watched_files) files_[path] = {stamp};
}

void OpenFiles::add_processes(const std::vector<pid_t>& processes) {
    if (processes.empty()) return;
    processes_.insert(processes.begin(), processes.end());
    std::erase_if(processes_, [](pid_t process) { return ::kill(process, 0) != 0; });
}

void OpenFiles::add_shown(const Program& program) {
    for (; shown_count_ < program.files.size(); ++shown_count_) {
        const BotFile& file = program.files[shown_count_];
        if (!file.is_hashed()) continue;
        for (const std::string& path : contents_of(program, file)) {
            // With no stamp yet, it is checked once now.
            if (files_.size() < most_watched_files) files_[path] = {"", true, path != file.path};
        }
    }
}

std::vector<std::string> OpenFiles::take_edited() {
    std::vector<std::string> edited;
    for (auto& [path, file] : files_) {
        const std::string before = std::exchange(file.stamp, stamp_of(path));
        if (file.stamp == before) continue;
        const bool counts =
            file.is_shown ? before.empty() || file.in_shown_folder || same_inode(before, file.stamp)
                          : is_held(path);
        if (counts) edited.push_back(path);
    }
    return edited;
}

bool OpenFiles::is_held(const std::string& path) const {
    const std::string resolved = resolved_path(path);
    return std::ranges::any_of(processes_, [&](pid_t process) { return holds(process, resolved); });
}

}  // namespace sungka::arena
