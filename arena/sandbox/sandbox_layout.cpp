#include "arena/sandbox/sandbox_layout.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"
#include "arena/process/bot_homes.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

bool holds_any(const std::string& folder, const std::set<std::string>& paths) {
    const auto below = paths.lower_bound(folder + '/');
    return paths.contains(folder) || (below != paths.end() && is_within(*below, folder));
}

class LayoutMaker {
public:
    LayoutMaker(const Program& program, const std::string& source_root)
        : program_(program), root_(source_root) {}

    SandboxLayout make() {
        for (const std::string& home : program_.homes) {
            if (find_named(program_, home) == nullptr) layout_.writable.insert(home);
        }
        for (const BotFile& file : program_.files) {
            if (file.use == FileUse::folder) {
                layout_.writable.insert(file.path);
            } else if (file.writable || !file.is_hashed()) {
                add_written(file);
            }
        }
        for (const BotFile& file : program_.files) {
            if (file.is_hashed()) add_read_only(file.path);
        }
        if (mounts() > most_bot_mounts) merge_whole_folders();
        if (mounts() > most_bot_mounts) {
            throw MachineError(fmt::format(
                "the bot in {} has more than the {} files that the sandbox can show one by one. "
                "Name the folder that holds most of them in files=",
                program_.dir, most_bot_mounts));
        }
        return std::move(layout_);
    }

private:
    std::size_t mounts() const { return layout_.read_only.size() + layout_.copied.size(); }

    std::string source(const std::string& path) const { return root_ + source_of(program_, path); }

    void add_written(const BotFile& file) {
        written_.insert(file.path);
        const std::string folder = parent_of(file.path);
        if (is_folder(source(folder))) layout_.writable.insert(folder);
        if (file.use != FileUse::written && is_regular_file(source(file.path))) {
            layout_.copied.insert(file.path);
            layout_.copied_mb += static_cast<int>(fs::file_size(source(file.path)) / mebibyte);
        }
    }

    /// A folder in which the bot writes is shown entry by entry.
    void add_read_only(const std::string& path) {
        if (written_.contains(path)) return;
        if (!holds_any(path, layout_.writable)) return void(layout_.read_only.insert(path));
        const std::string folder = source(path);
        for (const std::string& entry : entries_of(folder)) {
            // Skip a link that leaves the folder. It dangles when the folder is shown whole, but a
            // mount of its own would follow it.
            if (!is_within(resolved_path(entry), resolved_path(folder))) continue;
            add_read_only(path + entry.substr(folder.size()));
        }
    }

    /// A folder whose entries are all shown becomes one mount. The deepest go first.
    void merge_whole_folders() {
        std::set<std::string, std::greater<>> folders;
        for (const std::string& path : layout_.read_only) folders.insert(parent_of(path));
        for (const std::string& folder : folders) {
            const std::vector<std::string> entries = entries_of(root_ + folder);
            const auto is_shown = [&](const std::string& entry) {
                return layout_.read_only.contains(entry.substr(root_.size()));
            };
            if (!std::ranges::all_of(entries, is_shown)) continue;
            for (const std::string& entry : entries) {
                layout_.read_only.erase(entry.substr(root_.size()));
            }
            layout_.writable.erase(folder);
            layout_.read_only.insert(folder);
        }
    }

    const Program& program_;
    const std::string& root_;
    std::set<std::string> written_;
    SandboxLayout layout_;
};

}  // namespace

SandboxLayout layout_of(const Program& program, const std::string& source_root) {
    return LayoutMaker(program, source_root).make();
}

std::vector<std::string> entries_of(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable), end; entry != end;
         entry.increment(unreadable)) {
        std::error_code dangling;
        if (entry->is_regular_file(dangling) || entry->is_directory(dangling)) {
            paths.push_back(entry->path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace sungka::arena
