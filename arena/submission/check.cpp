#include "arena/submission/check.hpp"

#include <unistd.h>

#include <cassert>
#include <fstream>

#include "arena/base/files.hpp"
#include "arena/base/temporary_folder.hpp"
#include "arena/bot_files/file_tracker.hpp"
#include "arena/player/checker.hpp"
#include "arena/sandbox/make_launcher.hpp"
#include "arena/sandbox/sandbox_launcher.hpp"
#include "arena/submission/submission_names.hpp"

namespace sungka::arena {
namespace {

/// At most as much of the first line as the kernel reads of a #! line.
std::string opening_line(const std::string& path) {
    std::string start(256, '\0');
    std::ifstream(path).read(start.data(), std::ssize(start));
    return start.substr(0, start.find('\n'));
}

/// A file that could be handed in may be executable too, as all are on a Windows disk.
bool is_program(const std::string& path) {
    const std::string line = opening_line(path);
    const bool is_executable = ::access(path.c_str(), X_OK) == 0;
    if (line.ends_with('\r') && is_source_script(path)) return false;
    if (line.starts_with("#!")) return is_executable || extension_of(path).empty();
    return is_executable && line.starts_with("\177ELF");
}

}  // namespace

bool is_source_script(const std::string& path) {
    return syntax_of(path) != Syntax::none && is_regular_file(path) &&
           opening_line(path).starts_with("#!");
}

bool looks_like_submission(const std::string& path) {
    if (is_regular_file(program_folder() + "/sungka-" + path)) return false;
    return is_folder(path) || (is_regular_file(path) && !is_program(path));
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
