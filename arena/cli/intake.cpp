#include "arena/cli/intake.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/base/machine.hpp"
#include "arena/config/plan_config.hpp"
#include "arena/config/submission_config.hpp"
#include "arena/report/contest_report.hpp"
#include "arena/run/file_tracker.hpp"
#include "arena/site/site_options.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

AdmissionSettings admission_under(const Plan& plan, const Settings& settings) {
    AdmissionSettings admission = read_admission_settings(settings);
    admission.rules = plan.rules;
    admission.timing = plan.timing;
    return admission;
}

}  // namespace

Intake::Intake(const Settings& settings, const Plan& plan, const RunFolder& folder,
               const Venue& venue)
    : built_(folder.file("built")),
      admitter_(admission_under(plan, settings), venue.sandbox(), built_, venue.signals().token()),
      files_(folder.path()),
      threads_(read_run_options(settings).concurrency.value_or(usable_cores())) {
    make_hosts_folder(built_);
}

Intake::~Intake() {
    ::rmdir(built_.c_str());  // if it is empty, so that a run that never began leaves nothing
}

std::vector<Admission> Intake::admit(std::span<const Submission> submissions) const {
    log::info("Building and checking " + count_of(std::ssize(submissions), "submission"));
    int done = 0;
    return admitter_.admit_all(submissions, threads_, [&](const Admission& admission) {
        const ContestEntry& entry = admission.entry;
        files_.write_build_log(entry.id, admission.log);
        log::info(fmt::format(
            "{}/{} {}: {}", ++done, submissions.size(), entry.id,
            admission.entrant ? "admitted, in " + entry.language : "rejected: " + entry.rejection));
    });
}

void describe_site(const Plan& plan, const Settings& settings, const RunFolder& folder) {
    SiteOptions{.title = valid_utf8(settings.text("title").value_or("")),
                .notes = {ranking_rule(plan)}}
        .keep_for(folder.path());
}

int with_new_contest(Plan& plan, const Settings& settings,
                     const std::function<int(const RunFolder&, Venue&, const Intake&)>& hold) {
    const RunFolder folder = RunFolder::for_new_run(settings.path("out").value_or(""), "contest");
    const auto take_back = [&] {
        if (!path_exists(Store::path_in(folder.path()))) folder.discard();
    };
    std::optional<Venue> venue;
    try {
        if (const std::string grades = folder.file(RunFolder::grades_name); path_exists(grades)) {
            throw InputError("a contest would overwrite " + grades + ". Choose another --out");
        }
        venue.emplace(plan, folder.path());
        const Intake intake(settings, plan, folder, *venue);
        try_new_bots(plan, venue->launcher(), {folder.path()}, venue->signals().token());
        return hold(folder, *venue, intake);
    } catch (const Stopped&) {
        take_back();
        log::info("Stopped before the first game. Give the command again: the builds are cached");
        return venue->signals().exit_status();
    } catch (...) {
        take_back();
        throw;
    }
}

}  // namespace sungka::arena
