/// What `sungka check` does: it tries one bot or one submission, outside any run.
#pragma once

#include <stop_token>

#include "arena/model/plan.hpp"
#include "arena/submission/admission.hpp"

namespace sungka::arena {

/// Whether `path` is a source file with a #! line, which could be run as it is or handed in.
bool is_source_script(const std::string& path);

/// Whether `path` is a folder or a file that could be handed in, and not a program to run as it is.
bool looks_like_submission(const std::string& path);

/// Unpacks, builds and checks it in the sandbox, as a contest does. Throws Stopped.
Admission check_submission(const Submission& submission, AdmissionSettings settings,
                           SandboxSettings sandbox, const std::stop_token& stop);

/// Checks the plan's one entrant. Throws Stopped.
std::vector<Finding> check_program(Plan plan, const std::stop_token& stop);

}  // namespace sungka::arena
