/// What `sungka check` does: it tries one bot or one submission, outside any run.
#pragma once

#include <stop_token>

#include "arena/model/plan.hpp"
#include "arena/submission/admission.hpp"

namespace sungka::arena {

/// Whether `path` is a folder, an archive or a source file, and not a program to run as it is.
/// `languages` is as for `read_recipes`.
bool looks_like_submission(const std::string& path, const std::optional<std::string>& languages);

/// Unpacks, builds and checks it in the sandbox, as a contest does. Throws Stopped.
Admission check_submission(const Submission& submission, AdmissionSettings settings,
                           SandboxSettings sandbox, const std::stop_token& stop);

/// Checks the plan's one entrant. Throws Stopped.
std::vector<Finding> check_program(Plan plan, const std::stop_token& stop);

}  // namespace sungka::arena
