#include "arena/contest/house_copies.hpp"

#include <filesystem>

#include "arena/base/temporary_folder.hpp"
#include "arena/bot_files/changed_bots.hpp"
#include "arena/model/program_files.hpp"
#include "arena/process/file_check.hpp"
#include "arena/sandbox/sandbox_layout.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t name_length = 20;

/// The copy has exactly the contents that are hashed.
void copy_contents(const Program& program, const BotFile& file, const std::string& copy) {
    if (is_folder(file.path)) {
        make_folders(copy);
        for (const auto& entry : fs::recursive_directory_iterator(file.path)) {
            if (!is_folder(entry.path())) continue;
            const std::string place = copy + entry.path().native().substr(file.path.size());
            entry.is_symlink() ? fs::copy_symlink(entry, place) : make_folders(place);
        }
    }
    for (const std::string& path : contents_of(program, file))
        fs::copy_file(path, copy + path.substr(file.path.size()));
}

void keep_file(const Program& program, BotFile& file, const std::string& house) {
    const std::string copy = house + '/' + file.sha256.substr(0, name_length);
    if (!path_exists(copy)) {
        if (is_within(house, file.path) || !FileCheck().change_in(program, file).empty()) return;
        const TemporaryFolder drafts(make_private_folder(house));
        BotFile draft = file;
        draft.copy = drafts.path() + "/copy";
        copy_contents(program, file, draft.copy);
        if (hash_of_file(program, draft) != file.sha256) return;  // it has changed just now
        open_to_sandbox(draft.copy);
        fs::rename(draft.copy, copy);
    }
    file.copy = copy;
}

}  // namespace

void keep_house_bots(Plan& plan, const RunFolder& folder) {
    // Without its view of the files, the sandbox cannot put one file in place of another.
    if (plan.sandbox->accepted_missing.contains(Protection::files)) return;
    for (Entrant& bot : plan.entrants) {
        Program& program = bot.program;
        if (plan.entry_of(bot) != nullptr || program.files.size() > most_bot_mounts) continue;
        follow_built_in(program);
        for (BotFile& file : program.files) {
            if (file.is_hashed() && file.copy.empty())
                keep_file(program, file, house_folder(folder));
        }
    }
}

std::string house_folder(const RunFolder& folder) {
    return absolute_path(folder.file(RunFolder::house_name));
}

void open_to_sandbox(const std::string& path) {
    constexpr fs::perms read_and_run{0755};
    const fs::file_status status = fs::symlink_status(path);
    if (!fs::is_regular_file(status) && !fs::is_directory(status)) return;
    if (status.permissions() != read_and_run) fs::permissions(path, read_and_run);
    if (!fs::is_directory(status)) return;
    for (const auto& entry : fs::directory_iterator(path)) open_to_sandbox(entry.path());
}

}  // namespace sungka::arena
