#include "arena/contest/intake.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/sandbox/make_launcher.hpp"
#include "arena/sandbox/sandbox_launcher.hpp"

namespace sungka::arena {
namespace {

AdmissionSettings under_plan(AdmissionSettings settings, const Plan& plan) {
    settings.rules = plan.rules;
    settings.timing = plan.timing;
    return settings;
}

}  // namespace

Intake::Intake(AdmissionSettings settings, const Plan& plan, const RunFolder& folder,
               PrivateFiles& files, int threads, std::vector<std::string> hidden,
               const std::stop_token& stop)
    : sandbox_(make_sandbox(plan, folder.path(), std::move(hidden))),
      built_(make_private_folder(folder.file(RunFolder::built_name))),
      admitter_(under_plan(std::move(settings), plan), *sandbox_, built_, stop),
      files_(files),
      threads_(threads) {}

Intake::~Intake() {
    ::rmdir(built_.c_str());  // if it is empty, so that a run that never began leaves nothing
}

Launcher& Intake::launcher() const {
    return *sandbox_;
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

}  // namespace sungka::arena
