#include "arena/submission/check.hpp"

#include <unistd.h>

#include <algorithm>
#include <cassert>
#include <fstream>

#include "arena/base/files.hpp"
#include "arena/base/temporary_folder.hpp"
#include "arena/bot_files/file_tracker.hpp"
#include "arena/player/checker.hpp"
#include "arena/sandbox/make_launcher.hpp"
#include "arena/sandbox/sandbox_launcher.hpp"
#include "arena/submission/recipe_file.hpp"
#include "arena/submission/submission_names.hpp"

namespace sungka::arena {
namespace {

bool is_runnable_script(const std::string& path) {
    std::string start(2, '\0');
    std::ifstream(path).read(start.data(), 2);
    return start == "#!" && ::access(path.c_str(), X_OK) == 0;
}

}  // namespace

bool looks_like_submission(const std::string& path, const std::optional<std::string>& languages) {
    if (is_folder(path)) return !is_regular_file(program_folder() + "/sungka-" + path);
    if (!is_regular_file(path)) return false;
    const auto is_its_language = [&](const Recipe& recipe) {
        return std::ranges::count(recipe.extensions, extension_of(path)) > 0;
    };
    return is_archive(path) || (std::ranges::any_of(read_recipes(languages), is_its_language) &&
                                !is_runnable_script(path));
}

Admission check_submission(const Submission& submission, AdmissionSettings settings,
                           SandboxSettings sandbox, const std::stop_token& stop) {
    // Few contestants have cgroups of their own. They are warned, and the bot is still isolated.
    sandbox.accepted_missing.insert(
        {Protection::memory, Protection::processes, Protection::freeze});
    const TemporaryFolder folder;
    const auto launcher = make_sandbox({.sandbox = sandbox}, folder.path());
    return Admitter(std::move(settings), *launcher, folder.path(), stop).admit(submission);
}

std::vector<Finding> check_program(Plan plan, const std::stop_token& stop) {
    assert(plan.entrants.size() == 1);
    const auto launcher = make_launcher(plan, "");
    FileTracker tracker(plan, *launcher, {}, stop);
    // A failure to start is ignored here, because the check reports it with advice.
    tracker.search_files(nullptr);
    tracker.ledger().copy_to(plan);
    return check_bot(plan.entrants[0], plan.rules, plan.timing, *launcher, stop);
}

}  // namespace sungka::arena
