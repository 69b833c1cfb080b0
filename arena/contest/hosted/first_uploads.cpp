#include "arena/contest/hosted/first_uploads.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/contest/hosted/incoming_upload.hpp"
#include "arena/contest/hosted/people.hpp"
#include "arena/submission/archive_writer.hpp"
#include "arena/submission/assembly.hpp"
#include "arena/submission/submission_names.hpp"

namespace sungka::arena {
namespace {

int team_for(Hosting& hosting, const std::string& id) {
    if (const TeamPointer named = hosting.teams.named(id)) return named->team.id;
    for (const Person& person : hosting.store.people()) {
        if (person.team && person.enrolled && equal_ignoring_case(person.id, id))
            return *person.team;
    }
    if (hosting.settings.roster)
        log::warn(fmt::format(
            "the submission {} is nobody's in the roster, and plays as a team of its own",
            quote(id)));
    return add_team_from_folder(hosting, printable(id));
}

/// An upload is one file, so a folder or a set of files is packed. Returns its name and its bytes.
std::pair<std::string, std::string> as_one_file(const Submission& submission,
                                                const SubmissionLimits& limits) {
    const std::filesystem::path path = submission.path;
    std::vector<std::string> notes;
    try {
        const Project project = assemble(submission, limits, notes);
        if (!is_regular_file(path) || !submission.others.empty() || submission.from_course) {
            return {"submission.zip", zip_of(project.files, project.wrapper)};
        }
    } catch (const InputError& error) {
        log::warn(fmt::format("the submission {} is not entered: {}", quote(submission.id),
                              error.what()));
        return {};
    }
    const std::string name = printable(path.filename().native());
    return {name.size() > longest_filename ? "bot" + extension_of(name) : name, read_file(path)};
}

}  // namespace

void enter_submissions(Hosting& hosting) {
    const HostingSettings& settings = hosting.settings;
    if (hosting.store.counter("entered") > 0) return;
    if (!settings.submissions.empty()) {
        const std::vector<Submission> submissions = list_submissions(settings.submissions);
        if (submissions.size() > most_teams)
            throw InputError(
                fmt::format("{} holds more than {} submissions", settings.submissions, most_teams));
        for (const Submission& submission : submissions) {
            const auto [name, bytes] = as_one_file(submission, settings.contest.admission.size);
            if (bytes.empty()) continue;
            IncomingUpload upload(hosting, team_for(hosting, submission.id), host_id, name);
            upload.add(bytes);
            upload.finish(std::min(moment_now(), settings.deadline.value_or(Moment::max())));
        }
    }
    hosting.store.set_counter("entered", 1);
}

}  // namespace sungka::arena
