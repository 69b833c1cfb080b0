#include "arena/process/sandbox_view.hpp"

#include <glob.h>

#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr int tmp_mb = 64;

/// Of /etc only what programs need in order to start: the rest describes the host.
constexpr const char* system_patterns =
    "/{usr,bin,sbin,lib,lib32,lib64,etc/{alternatives,ld.so.*,java*,python*,fpc*.cfg,mono,R}}";

/// What another installation of ours would have put there.
constexpr const char* installed_patterns = "/usr{,/local}/{bin/sungka-*,share/sungka}";

std::vector<std::string> matches_of(const char* pattern) {
    glob_t found{};
    ::glob(pattern, GLOB_BRACE, nullptr, &found);
    std::vector<std::string> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    ::globfree(&found);
    return paths;
}

/// Empty if there is no such file.
std::string real_path(const std::string& path) {
    std::error_code missing;
    return fs::canonical(path, missing);
}

void append(std::vector<std::string>& words, std::initializer_list<std::string> more) {
    words.insert(words.end(), more);
}

void add_writable(std::vector<std::string>& words, const std::string& folder, int size_mb) {
    append(words, {"--size", std::to_string(size_mb * mebibyte), "--tmpfs", folder});
}

}  // namespace

SandboxView::SandboxView(const std::vector<std::string>& shown, std::vector<std::string> hidden) {
    for (const std::string& path : matches_of(system_patterns)) {
        if (path_exists(path)) mounts_[path] = Mount::system;
    }
    for (const std::string& folder : shown) {
        mounts_[folder] = Mount::lent;
        search_path_.push_back(folder + "/bin");
    }
    append(search_path_, {"/usr/local/bin", "/usr/bin", "/bin"});

    for (const std::string& path : matches_of(installed_patterns)) hidden.push_back(path);
    for (const auto& entry : fs::directory_iterator(program_folder())) {
        if (entry.path().filename().native().starts_with("sungka-")) hidden.push_back(entry.path());
    }
    hidden.push_back(shipped_path(""));
    if (const char* home = std::getenv("HOME")) hidden.emplace_back(home);

    std::set<std::string> outermost_first;
    for (const std::string& path : hidden) outermost_first.insert(real_path(path));
    for (const std::string& path : outermost_first) {
        if (is_visible(mounts_, path)) mounts_.try_emplace(path, Mount::hidden);
    }
}

Isolation SandboxView::isolation(const Job& job, bool staged) const {
    Mounts mounts = mounts_;
    std::set<std::string> own;
    for (const BotFile& file : job.program.files) {
        own.insert(file.path);
        const auto same = mounts.find(real_path(file.path));
        if (same != mounts.end() && same->second == Mount::hidden) mounts.erase(same);
    }
    for (const std::string& path : own) {
        if (!is_visible(mounts, path)) mounts[path] = Mount::lent;
    }

    Isolation isolation;
    std::vector<std::string>& words = isolation.arguments;
    append(words, {"--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL",
                   "--uid", "1000", "--gid", "1000", "--hostname", "sandbox", "--die-with-parent",
                   "--proc", "/proc", "--dev", "/dev"});
    add_writable(words, "/tmp", tmp_mb);

    // /dev would otherwise offer /dev/shm, and the root any folder, as memory to write in.
    std::vector<std::string> sealed{"/", "/dev"};
    for (const auto& [path, mount] : mounts) {
        const bool is_folder = fs::is_directory(path);
        if (mount == Mount::hidden && is_folder) {
            append(words, {"--tmpfs", path});
            sealed.push_back(path);
        } else if (mount == Mount::hidden) {
            append(words, {"--ro-bind", "/dev/null", path});
        } else if (mount == Mount::lent && staged) {
            const std::string stage = fmt::format("{}/{}", staging_folder, isolation.lent.size());
            isolation.lent.push_back({path, stage, is_folder});
            append(words, {"--ro-bind", stage, path});
        } else {
            append(words, {"--ro-bind", path, path});
        }
    }
    if (job.workspace_mb > 0) add_writable(words, job.program.dir, job.workspace_mb);
    append(words, {"--dir", job.program.dir, "--chdir", job.program.dir});
    for (const std::string& folder : sealed) append(words, {"--remount-ro", folder});
    return isolation;
}

std::vector<std::string> SandboxView::environment(const Job& job) const {
    // Java and Node cannot see their cgroup. They would size their heaps, and Java its threads,
    // for the whole machine, and be killed for garbage that they had not yet collected.
    return {fmt::format("PATH={}", fmt::join(search_path_, ":")), "HOME=/tmp", "LANG=C.UTF-8",
            fmt::format("JAVA_TOOL_OPTIONS=-XX:MaxRAM={}m -XX:MaxRAMPercentage=60 "
                        "-XX:ActiveProcessorCount=1",
                        job.memory_mb),
            fmt::format("NODE_OPTIONS=--max-old-space-size={}", job.memory_mb * 6 / 10)};
}

bool SandboxView::shows(const std::string& path) const {
    return is_visible(mounts_, path) && is_visible(mounts_, real_path(path));
}

std::string SandboxView::find_program(const std::string& name) const {
    for (const std::string& folder : search_path_) {
        std::string path = absolute_path(name, folder);
        if (::access(path.c_str(), X_OK) == 0 && is_regular_file(path) && shows(path)) return path;
    }
    return "";
}

bool SandboxView::is_visible(const Mounts& mounts, const std::string& path) {
    for (fs::path step = path; step.has_relative_path(); step = step.parent_path()) {
        const auto nearest = mounts.find(step);
        if (nearest != mounts.end()) return nearest->second != Mount::hidden;
    }
    return false;
}

}  // namespace sungka::arena
