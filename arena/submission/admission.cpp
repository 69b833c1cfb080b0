#include "arena/submission/admission.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/temporary_folder.hpp"
#include "arena/sandbox/sandbox_launcher.hpp"
#include "arena/submission/source_key.hpp"
#include "arena/submission/trial.hpp"

namespace sungka::arena {
namespace {

[[noreturn]] void refuse_for_tools(const WordList& missing) {
    throw InputError(fmt::format(
        "{}. Install what is missing, or name the folder of a toolchain outside /usr in "
        "--sandbox-show",
        fmt::join(missing, "; ")));
}

std::string describe_missing_tool(const Recipe& recipe, const WordList& ids,
                                  const std::string& fault) {
    return fmt::format("{}{} in {}, but {}", quote(ids.at(0)),
                       ids.size() > 1 ? fmt::format(" and {} more are", ids.size() - 1) : " is",
                       recipe.title, fault);
}

Finding intake_finding(const Unpacked& unpacked, const BuildPlan& plan, const std::string& entry) {
    Finding finding{"intake"};
    for (const std::string& note : unpacked.notes) finding.exchange.push_back(printable(note));
    if (plan.rejection) {
        finding.result = CheckResult::failed;
        finding.problem = *plan.rejection;
        finding.fix = plan.fix;
    } else {
        finding.exchange.push_back(printable(
            fmt::format("{}, {}{}{}", count_of(std::ssize(unpacked.files), "file"),
                        plan.recipe->title, entry.empty() ? "" : ", starting at ", entry)));
    }
    return finding;
}

void add_source_key(ContestEntry& entry, const Unpacked& unpacked, const BuildStep& step,
                    std::span<const Recipe> recipes) {
    const auto is_source = [&](const std::string& path) {
        return recipe_for(path, recipes) != nullptr;
    };
    if (std::ranges::none_of(unpacked.files, is_source)) return;
    entry.source_key = source_key(unpacked.contents, step.is_projects_own());
    entry.starter = starter_with(entry.source_key);
}

}  // namespace

Admitter::Admitter(AdmissionSettings settings, SandboxLauncher& sandbox, const std::string& folder,
                   std::stop_token stop)
    : settings_(std::move(settings)),
      sandbox_(sandbox),
      folder_(absolute_path(folder)),
      stop_(std::move(stop)),
      builder_(sandbox, settings_.build, settings_.size, stop_) {
    make_folders(folder_);
}

void Admitter::require_tools(std::span<const Submission> submissions) const {
    std::map<const Recipe*, WordList> users;
    std::vector<Submission> may_lack_a_tool;
    for (const Submission& submission : submissions) {
        const TemporaryFolder scratch(folder_);
        const BuildPlan plan = plan_build(unpack_in(scratch.path(), submission), settings_.recipes);
        if (!plan.rejection) users[plan.recipe].push_back(submission.id);
        const auto lacks_a_tool = [&](const BuildStep& step) {
            return builder_.tool_fault(step.tools).has_value();
        };
        if (std::ranges::any_of(plan.builds, lacks_a_tool)) may_lack_a_tool.push_back(submission);
    }
    WordList missing;
    for (const auto& [recipe, ids] : users) {
        if (const auto fault = builder_.tool_fault(*recipe)) {
            missing.push_back(describe_missing_tool(*recipe, ids, *fault));
        }
    }
    if (!missing.empty()) refuse_for_tools(missing);
    // Only a build shows whether the recipe does without the project's own build file.
    for (const Submission& submission : may_lack_a_tool) admit(submission);
}

std::string Admitter::hash_of(const Submission& submission) const {
    const TemporaryFolder scratch(folder_);
    return unpack_in(scratch.path(), submission).hash;
}

Admission Admitter::admit(const Submission& submission) const {
    const TemporaryFolder scratch(folder_);
    const Unpacked unpacked = unpack_in(scratch.path(), submission);
    const BuildPlan plan = plan_build(unpacked, settings_.recipes);
    Admission admission{
        .entry = {submission.id, unpacked.manifest.alias.value_or(""), unpacked.hash}};

    Attempt attempt;
    if (!plan.rejection) {
        admission.entry.language = plan.recipe->name;
        if (const auto fault = builder_.tool_fault(*plan.recipe)) {
            refuse_for_tools({describe_missing_tool(*plan.recipe, {submission.id}, *fault)});
        }
        attempt = Trial(settings_, builder_, sandbox_, folder_, scratch.path(), stop_)
                      .run(unpacked, plan, submission.id);
        if (!attempt.missing_tool.empty()) {
            refuse_for_tools({quote(submission.id) + ' ' + attempt.missing_tool});
        }
    }
    if (attempt.program) admission.entrant = Entrant{submission.id, *attempt.program};
    admission.findings = std::move(attempt.findings);
    admission.findings.insert(admission.findings.begin(),
                              intake_finding(unpacked, plan, attempt.entry));
    admission.entry.rejection = first_failure(admission.findings).value_or("");
    admission.entry.build = attempt.step.title;
    add_source_key(admission.entry, unpacked, attempt.step, settings_.recipes);
    admission.program_key = program_key(unpacked);
    admission.log = fmt::format("Submission {}\nHash {}\n\n{}", printable(submission.id),
                                unpacked.hash.empty() ? "none" : unpacked.hash,
                                findings_text(admission.findings));
    return admission;
}

std::vector<Admission> Admitter::admit_all(
    std::span<const Submission> submissions, int threads,
    const std::function<void(const Admission&)>& report) const {
    require_tools(submissions);
    std::vector<Admission> admissions(submissions.size());
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < submissions.size(); index = next++) {
                admissions[index] = admit(submissions[index]);
                const std::scoped_lock lock(reporting);
                if (report) report(admissions[index]);
            }
        } catch (...) {
            next = submissions.size();
            throw;
        }
    };
    std::vector<std::future<void>> workers(std::max(threads, 1));
    for (auto& worker : workers) worker = std::async(std::launch::async, work);
    for (auto& worker : workers) worker.get();
    return admissions;
}

Unpacked Admitter::unpack_in(const std::string& scratch, const Submission& submission) const {
    if (stop_.stop_requested()) throw Stopped();
    return unpack(submission, scratch + "/source", settings_.size);
}

}  // namespace sungka::arena
