#include "arena/contest/stored_contest.hpp"

#include <filesystem>

#include "arena/contest/house_copies.hpp"
#include "arena/model/codec.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

/// The path of the same name in `folder`, if there is such a file; otherwise `path`.
std::string found_in(const std::string& folder, const std::string& path) {
    std::string here = folder / fs::path(path).filename();
    return path_exists(here) ? here : path;
}

/// If the submissions are gone, they may have moved together with the run.
void follow_submissions(ContestPlan& contest, const std::string& old_folder,
                        const std::string& new_folder) {
    if (is_folder(contest.submissions)) return;
    const fs::path from_run =
        fs::path(contest.submissions).lexically_relative(resolved_path(old_folder));
    const std::string moved = resolved_path(new_folder / from_run);
    if (is_folder(moved)) contest.submissions = moved;
}

void follow_entry(Program& program, ContestPlan& contest, const RunFolder& folder) {
    const std::string old_dir = program.dir;
    program.dir = found_in(absolute_path(folder.file(RunFolder::built_name)), old_dir);
    if (program.dir == old_dir) return;
    const auto follow = [&](std::string& path) {
        if (is_within(path, old_dir)) path.replace(0, old_dir.size(), program.dir);
    };
    for (std::string& word : program.command) follow(word);
    for (BotFile& file : program.files) follow(file.path);
    follow_submissions(contest, parent_of(parent_of(old_dir)), absolute_path(folder.path()));
}

}  // namespace

void update_stored_contest(const RunFolder& folder, Store& store) {
    folder.make_private();
    // A copy or an archive of the run may have lost its files' modes.
    for (const std::string_view name : {RunFolder::built_name, RunFolder::house_name}) {
        std::error_code absent;
        for (const auto& entry : fs::directory_iterator(folder.file(name), absent))
            open_to_sandbox(entry.path());
    }
    Plan plan = store.plan();
    for (Entrant& bot : plan.entrants) {
        if (plan.entry_of(bot) != nullptr) follow_entry(bot.program, *plan.contest, folder);
        for (BotFile& file : bot.program.files) {
            if (!file.copy.empty()) file.copy = found_in(house_folder(folder), file.copy);
            if (!path_exists(file.copy)) file.copy.clear();
        }
    }
    keep_house_bots(plan, folder);
    if (encode_plan(plan) != encode_plan(store.plan())) store.replace_plan(plan);
}

}  // namespace sungka::arena
