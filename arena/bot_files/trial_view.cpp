#include "arena/bot_files/trial_view.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"
#include "arena/sandbox/sandbox_layout.hpp"

namespace sungka::arena {
namespace {

/// More would make the sandbox slow to start.
constexpr std::size_t most_shown = most_bot_mounts / 4;

/// The entries of the homes. A folder that holds something hidden or written is replaced by its own
/// entries.
std::vector<std::string> candidates_of(const Program& program, const BotHomes& homes,
                                       const SandboxView& view) {
    std::vector<std::string> opened = program.homes;
    for (const BotFile& file : program.files) {
        if (file.writable || !file.is_hashed()) opened.push_back(parent_of(file.path));
    }
    std::set<std::string> found;
    for (std::vector<std::string> folders = program.homes; !folders.empty();) {
        const std::string folder = std::move(folders.back());
        folders.pop_back();
        for (const std::string& entry : entries_of(folder)) {
            if (homes.own_path(entry).empty() || find_named(program, entry) != nullptr ||
                view.hides(entry) || homes.leads_outside(entry)) {
                continue;
            }
            const auto is_inside = [&](const std::string& path) { return is_within(path, entry); };
            std::error_code unreadable;
            if (std::ranges::any_of(opened, is_inside) ||
                (view.hides_part_of(entry) && !std::filesystem::is_symlink(entry, unreadable))) {
                folders.push_back(entry);
            } else if (!view.hides_part_of(entry)) {
                found.insert(entry);
            }
        }
    }
    return {found.begin(), found.end()};
}

void keep_likeliest(std::vector<std::string>& paths, const Program& program) {
    if (paths.size() <= most_shown) return;
    const auto type_of = [](const std::string& path) {
        return parent_of(path) + std::filesystem::path(path).extension().string();
    };
    std::map<std::string, int> counts;
    for (const std::string& path : paths) ++counts[type_of(path)];
    std::multimap<int, std::string> by_rarity;
    for (std::string& path : paths) {
        const int count = find_file(program, path) != nullptr ? 0 : counts[type_of(path)];
        by_rarity.emplace(count, std::move(path));
    }
    paths.clear();
    for (auto& [count, path] : by_rarity) {
        if (count == 0 || paths.size() < most_shown) paths.push_back(std::move(path));
    }
}

}  // namespace

Program with_homes_shown(const Program& program, const BotHomes& homes, const SandboxView& view) {
    Program shown = program;
    std::erase_if(shown.files, [](const BotFile& file) {
        return file.use == FileUse::folder ||
               (file.is_hashed() && !file.is_named() && !file.writable);
    });
    std::vector<std::string> paths = candidates_of(shown, homes, view);
    keep_likeliest(paths, program);
    for (std::string& path : paths) {
        if (find_file(shown, path) == nullptr) shown.files.push_back({path, "", FileUse::late});
    }
    return shown;
}

}  // namespace sungka::arena
