#include "arena/contest/stored_contest.hpp"

#include <filesystem>

#include "arena/contest/house_copies.hpp"
#include "arena/model/codec.hpp"
#include "arena/store/moved_files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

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
    follow_built(program, absolute_path(folder.file(RunFolder::built_name)));
    if (program.dir == old_dir) return;
    follow_submissions(contest, parent_of(parent_of(old_dir)), absolute_path(folder.path()));
}

}  // namespace

void follow_house_copies(Plan& plan, const std::string& house) {
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(house, absent)) open_to_sandbox(entry.path());
    for (Entrant& bot : plan.entrants) {
        for (BotFile& file : bot.program.files) {
            if (!file.copy.empty()) file.copy = found_in(house, file.copy);
            if (!path_exists(file.copy)) file.copy.clear();
        }
    }
}

void update_stored_contest(const RunFolder& folder, Store& store) {
    folder.make_private();
    // A copy or an archive of the run may have lost its files' modes.
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(folder.file(RunFolder::built_name), absent))
        open_to_sandbox(entry.path());
    Plan plan = store.plan();
    for (Entrant& bot : plan.entrants) {
        if (plan.entry_of(bot) != nullptr) follow_entry(bot.program, *plan.contest, folder);
    }
    follow_house_copies(plan, house_folder(folder));
    keep_house_bots(plan, folder);
    if (encode_plan(plan) != encode_plan(store.plan())) store.replace_plan(plan);
}

}  // namespace sungka::arena
