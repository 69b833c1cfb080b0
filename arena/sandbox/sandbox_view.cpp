#include "arena/sandbox/sandbox_view.hpp"

#include <glob.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"
#include "arena/process/bot_homes.hpp"
#include "arena/sandbox/build_environment.hpp"
#include "arena/sandbox/system_files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr int tmp_mb = 64;

/// From /etc, show only what programs need in order to start: the rest describes the host.
constexpr const char* system_patterns =
    "/{usr,bin,sbin,lib,lib32,lib64,etc/{alternatives,ld.so.*,java*,python*,fpc*.cfg,mono,R}}";

constexpr const char* originals_folder = "/.originals";

/// Takes pairs of an original and its copy, then "--" and a command.
constexpr const char* copy_script = R"(while [ "$1" != -- ]; do
    cp -- "$1" "$2" && chmod u+w -- "$2" || exit; shift 2
done; shift; exec "$@")";

/// The bots and data of a system-wide installation of Sungka.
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

std::string Isolation::staged_path(const std::string& path) const {
    for (const BindMount& mount : bound) {
        if (is_within(path, mount.path)) return mount.staged + path.substr(mount.path.size());
    }
    return path;
}

SandboxView::SandboxView(const std::vector<std::string>& shown, std::vector<std::string> hidden) {
    for (const std::string& path : matches_of(system_patterns)) {
        if (path_exists(path)) mounts_[path] = Mount::system;
    }
    for (const std::string& folder : shown) {
        mounts_[folder] = Mount::bound;
        search_path_.push_back(folder + "/bin");
    }
    append(search_path_, {"/usr/local/bin", "/usr/bin", "/bin"});
    if (const std::string environment = build_environment(); !environment.empty()) {
        mounts_[environment] = Mount::bound;
        search_path_.push_back(environment + "/bin");
    }

    for (const std::string& path : matches_of(installed_patterns)) hidden.push_back(path);
    for (const auto& entry : fs::directory_iterator(program_folder())) {
        if (entry.path().filename().native().starts_with("sungka-")) hidden.push_back(entry.path());
    }
    hidden.push_back(shipped_path(""));
    for (const std::string& path : hidden) {
        if (std::string real = real_path(path); !real.empty()) hidden_.push_back(std::move(real));
    }
    if (const char* home = std::getenv("HOME")) hidden.emplace_back(home);

    std::set<std::string> outermost_first;
    for (const std::string& path : hidden) outermost_first.insert(real_path(path));
    for (const std::string& path : outermost_first) {
        if (is_visible(mounts_, path)) mounts_.try_emplace(path, Mount::hidden);
    }
}

SandboxView::Mounts SandboxView::mounts_for(const Job& job, const SandboxLayout& layout) const {
    Mounts mounts = mounts_;
    for (const std::string& path : layout.read_only) {
        const auto same = mounts.find(real_path(job.source_root + path));
        if (same != mounts.end() && same->second == Mount::hidden) mounts.erase(same);
    }
    // The root and /tmp are private already. A system or shown folder must stay as it is.
    std::string outermost;
    for (const std::string& folder : layout.writable) {
        const auto is_inside = [&](const auto& mount) {
            return mount.second != Mount::hidden && is_within(mount.first, folder) &&
                   mount.first != build_environment();  // it lies in the clone, where users work
        };
        if (folder == "/tmp" || (!outermost.empty() && is_within(folder, outermost)) ||
            is_system_path(folder) || std::ranges::any_of(mounts_, is_inside)) {
            continue;
        }
        mounts[outermost = folder] = Mount::writable;
    }
    for (const std::string& path : layout.read_only) {
        const bool has_copy = source_of(job.program, path) != path;
        if (has_copy || !is_visible(mounts, path)) mounts[path] = Mount::bound;
    }
    return mounts;
}

Isolation SandboxView::isolation(const Job& job, bool staged) const {
    const SandboxLayout layout = layout_of(job.program, job.source_root);
    const Mounts mounts = mounts_for(job, layout);

    Isolation isolation;
    std::vector<std::string>& words = isolation.arguments;
    const auto source = [&](const std::string& path) {
        return job.source_root + source_of(job.program, path);
    };
    const auto bind_read_only = [&](std::string from, const std::string& place) {
        if (staged) {
            const std::string stage = fmt::format("{}/{}", staging_folder, isolation.bound.size());
            isolation.bound.push_back({from, stage, fs::is_directory(from)});
            from = stage;
        }
        append(words, {"--ro-bind", from, place});
    };
    append(words, {"--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL",
                   "--die-with-parent", "--proc", "/proc", "--dev", "/dev"});
    add_writable(words, "/tmp", tmp_mb + (layout.writable.contains("/tmp") ? layout.copied_mb : 0));
    add_writable(words, "/dev/shm", job.memory_mb);  // the memory cgroup counts what is in it

    // Make these read-only, or a bot could fill memory by writing to /dev or anywhere under /.
    std::vector<std::string> to_remount{"/dev"};
    if (!layout.writable.contains("/")) to_remount.emplace_back("/");
    for (const auto& [path, mount] : mounts) {
        if (mount == Mount::writable) {
            add_writable(words, path, tmp_mb + 2 * layout.copied_mb);
        } else if (mount == Mount::hidden && fs::is_directory(path)) {
            append(words, {"--tmpfs", path});
            to_remount.push_back(path);
        } else if (mount == Mount::hidden) {
            append(words, {"--ro-bind", "/dev/null", path});
        } else if (mount == Mount::bound) {
            bind_read_only(layout.read_only.contains(path) ? source(path) : path, path);
        } else if (is_plain_link_into_usr(mounts, path)) {
            append(words, {"--symlink", fs::read_symlink(path), path});
        } else {
            append(words, {"--ro-bind", path, path});
        }
    }
    for (const std::string& folder : layout.writable) {
        if (!is_visible(mounts, folder)) append(words, {"--dir", folder});
    }
    for (const std::string& path : layout.copied) {
        if (is_visible(mounts, path)) continue;
        if (isolation.prologue.empty()) isolation.prologue = {"/bin/sh", "-c", copy_script, "copy"};
        const std::string original =
            fmt::format("{}/{}", originals_folder, isolation.prologue.size());
        bind_read_only(source(path), original);
        append(isolation.prologue, {original, path});
    }
    if (!isolation.prologue.empty()) isolation.prologue.emplace_back("--");
    if (job.workspace_mb > 0) add_writable(words, job.program.dir, job.workspace_mb);
    append(words, {"--dir", job.program.dir, "--chdir", job.program.dir});
    for (const std::string& folder : to_remount) append(words, {"--remount-ro", folder});
    return isolation;
}

std::vector<std::string> SandboxView::environment(const Job& job) const {
    // Java and Node cannot see their cgroup. They would size their heaps, and Java its threads,
    // for the whole machine, and be killed for garbage that they had not yet collected.
    return {search_path_setting(),
            "HOME=/tmp",
            "LANG=C.UTF-8",
            fmt::format("USER={}", sandbox_user),
            fmt::format("LOGNAME={}", sandbox_user),
            fmt::format("JAVA_TOOL_OPTIONS=-XX:MaxRAM={}m -XX:MaxRAMPercentage=60 "
                        "-XX:ActiveProcessorCount=1",
                        job.memory_mb),
            fmt::format("NODE_OPTIONS=--max-old-space-size={}", job.memory_mb * 6 / 10)};
}

bool SandboxView::shows(const std::string& path) const {
    return is_visible(mounts_, path) && is_visible(mounts_, real_path(path));
}

bool SandboxView::hides(const std::string& path) const {
    const std::string real = resolved_path(path);
    return std::ranges::any_of(hidden_,
                               [&](const std::string& hidden) { return is_within(real, hidden); });
}

bool SandboxView::hides_part_of(const std::string& folder) const {
    const std::string real = resolved_path(folder);
    return std::ranges::any_of(hidden_,
                               [&](const std::string& hidden) { return is_within(hidden, real); });
}

bool SandboxView::can_keep_paths(const Program& program) const {
    const auto is_free = [&](const std::string& path) {
        const auto overlaps = [&](const auto& mount) {
            return is_within(path, mount.first) || is_within(mount.first, path);
        };
        // The arena chose the path, so ".." must not lead out of the worker's copy.
        return path.starts_with('/') && fs::path(path).lexically_normal().native() == path &&
               !is_system_path(path) && std::ranges::none_of(mounts_, overlaps);
    };
    return is_free(program.dir) && std::ranges::all_of(program.homes, is_free) &&
           std::ranges::all_of(program.files, is_free, &BotFile::path);
}

std::string SandboxView::search_path_setting() const {
    return fmt::format("PATH={}", fmt::join(search_path_, ":"));
}

std::string SandboxView::find_interpreter(const std::string& path) const {
    if (is_regular_file(path) && shows(path)) return path;
    const std::string name = fs::path(path).filename();
    const std::string found = find_program(name);
    // A virtual environment has a `python` where the system may have only a `python3`.
    return found.empty() && name == "python" ? find_program("python3") : found;
}

std::string SandboxView::find_program(const std::string& name) const {
    for (const std::string& folder : search_path_) {
        std::string path = absolute_path(name, folder);
        if (::access(path.c_str(), X_OK) == 0 && is_regular_file(path) && shows(path)) return path;
    }
    return "";
}

std::string SandboxView::find_bubblewrap() const {
    std::string found = find_program("bwrap");
    const bool is_hosts_choice = !found.empty() && !is_system_path(found);
    if (is_hosts_choice || build_environment().empty()) return found;
    // Where the arena needs an environment, the system's own bubblewrap is likely too old.
    const std::string own = build_environment() + "/bin/bwrap";
    return is_regular_file(own) ? own : found;
}

// Such as /bin. A link costs less than a mount, and leads to no file that is hidden in /usr.
bool SandboxView::is_plain_link_into_usr(const Mounts& mounts, const std::string& path) {
    std::error_code no_link;
    const auto next = mounts.lower_bound(path + '/');
    return parent_of(path) == "/" && fs::read_symlink(path, no_link).native().starts_with("usr/") &&
           (next == mounts.end() || !is_within(next->first, path));
}

bool SandboxView::is_visible(const Mounts& mounts, const std::string& path) {
    for (fs::path step = path; step.has_relative_path(); step = step.parent_path()) {
        const auto nearest = mounts.find(step);
        if (nearest != mounts.end()) return nearest->second < Mount::hidden;
    }
    return false;
}

}  // namespace sungka::arena
