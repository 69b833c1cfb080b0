#include "arena/process/bot_homes.hpp"

#include <algorithm>
#include <filesystem>

#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view system_folders[] = {
    "/bin",       "/sbin",        "/lib",       "/lib32",       "/lib64",         "/etc",
    "/proc",      "/sys",         "/dev",       "/snap",        "/nix",           "/run/systemd",
    "/var/run",   "/var/cache",   "/usr/bin",   "/usr/sbin",    "/usr/lib",       "/usr/lib32",
    "/usr/lib64", "/usr/libexec", "/usr/share", "/usr/include", "/usr/local/bin", "/usr/local/lib"};

constexpr std::string_view python_cache = "/__pycache__/";

/// Maps a cached Python module to its source file, and any other path in .git or __pycache__ to "".
/// Returns all other paths unchanged.
std::string tracked_path(const std::string& path) {
    if ((path + '/').find("/.git/") != std::string::npos) return "";
    const std::size_t cache = (path + '/').rfind(python_cache);
    if (cache == std::string::npos) return path;
    if (!path.ends_with(".pyc")) return "";
    const std::size_t name = cache + python_cache.size();
    return path.substr(0, cache + 1) + path.substr(name, path.find('.', name) - name) + ".py";
}

/// The absolute path that an argument names. Both "--book=a/b" and "a/b" name a/b.
std::string path_in(const std::string& word, const std::string& dir) {
    std::string whole = absolute_path(word, dir);
    return path_exists(whole) ? whole : absolute_path(word.substr(word.find('=') + 1), dir);
}

}  // namespace

bool is_system_path(std::string_view path) {
    return std::ranges::any_of(system_folders,
                               [&](std::string_view folder) { return is_within(path, folder); });
}

std::string environment_holding(const std::string& path, const std::string& top) {
    for (std::string folder = path; folder.size() > top.size() + 1; folder = parent_of(folder)) {
        if (path_exists(folder + "/pyvenv.cfg") || path_exists(folder + "/conda-meta")) {
            return folder;
        }
    }
    return "";
}

std::vector<std::string> code_folders(const std::vector<std::string>& command,
                                      const std::string& dir, bool is_interpreter) {
    std::vector<std::string> folders;
    const auto add_folders_of = [&](const std::string& file) {
        folders.push_back(parent_of(file));
        // An interpreter looks for modules beside the file that a link leads to.
        std::error_code unreadable;
        if (fs::is_symlink(file, unreadable)) folders.push_back(parent_of(resolved_path(file)));
    };
    if (!is_interpreter) add_folders_of(command[0]);
    for (std::size_t index = 1; index < command.size(); ++index) {
        // Java's class path has colons between its parts, and "lib/*" for a folder's archives.
        for (std::string_view part : split(command[index], ':')) {
            if (part.ends_with("/*")) part.remove_suffix(2);
            if (part.empty() || part.ends_with('=')) continue;
            const std::string path = path_in(std::string(part), dir);
            if (is_folder(path)) {
                folders.push_back(path);
            } else if (is_regular_file(path) && (is_interpreter || path.ends_with(".jar"))) {
                add_folders_of(path);
                is_interpreter = false;
            }
        }
    }
    std::erase_if(
        folders, [](const std::string& folder) { return folder == "/" || is_system_path(folder); });
    return folders;
}

BotHomes::BotHomes(const Program& program, const std::string& run_folder) {
    for (const char* folder :
         {run_folder.c_str(), static_cast<const char*>(std::getenv("XDG_CACHE_HOME"))}) {
        if (folder != nullptr && *folder != '\0')
            excluded_.push_back(resolved_path(absolute_path(folder)));
    }
    if (const char* home = std::getenv("HOME")) hidden_prefix_ = resolved_path(home) + "/.";
    for (const BotFile& file : program.files) {
        if (file.is_named()) roots_.push_back({file.path, resolved_path(file.path), true});
    }
    for (const std::string& folder : program.homes) add(folder);
}

void BotHomes::add(const std::string& folder) {
    // "/" is stored as "", so that a path below any folder is the folder plus "/name".
    const auto trimmed = [](const std::string& path) { return path == "/" ? "" : path; };
    roots_.push_back({trimmed(folder), trimmed(resolved_path(folder))});
}

std::string BotHomes::own_path(const std::string& path) const {
    // The kernel gives a process's folder with links followed, so both forms of a root are tried.
    for (const auto form : {&Root::path, &Root::resolved}) {
        for (const Root& root : roots_) {
            if (!is_within(path, root.*form)) continue;
            const std::string below = path.substr((root.*form).size());
            if (!root.named && is_excluded(root.resolved + below, root.resolved)) continue;
            const std::string kept = tracked_path(below);
            if (kept.empty() && !below.empty()) return "";
            return root.path + kept;
        }
    }
    return "";
}

bool BotHomes::is_excluded(const std::string& path, const std::string& root) const {
    // A folder is excluded only if the home is not inside it, so a bot may be kept in one.
    const auto excludes = [&](const std::string& folder) {
        return is_within(path, folder) && !is_within(root, folder);
    };
    if (is_system_path(path) && !is_system_path(root)) return true;
    if (std::ranges::any_of(excluded_, excludes)) return true;
    // The hidden folders in the user's home hold toolchains and their caches.
    if (hidden_prefix_.empty() || !path.starts_with(hidden_prefix_)) return false;
    const std::string hidden = path.substr(0, path.find('/', hidden_prefix_.size()));
    return excludes(hidden) && !is_regular_file(hidden);
}

std::string BotHomes::private_part(const std::string& own_path) const {
    std::string home;
    for (const Root& root : roots_) {
        if (!is_within(own_path, root.path)) continue;
        if (root.named) return "";
        if (root.path.size() > home.size()) home = root.path;
    }
    const std::size_t hidden = own_path.find("/.", home.size());
    if (hidden != std::string::npos) return own_path.substr(0, own_path.find('/', hidden + 1));
    return environment_holding(own_path, home);
}

bool BotHomes::leads_outside(const std::string& own_path) const {
    const std::string target = resolved_path(own_path);
    const std::string own_target = this->own_path(target);
    if (own_target.empty()) return !is_system_path(target);
    return private_part(own_path).empty() && !private_part(own_target).empty();
}

}  // namespace sungka::arena
