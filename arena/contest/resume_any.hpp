/// Resumes a stored run that may be a contest.
#pragma once

#include "arena/run/resume.hpp"

namespace sungka::arena {

/// Behaves like `resume_run`, and also writes a contest's grades and its contestants' files.
RunOutcome resume_any_run(const std::string& path, const RunChanges& changes, RunOptions options,
                          RunObserver& observer, const std::stop_token& stop);

/// Whether the run in this folder is a contest that ends in grades.
bool holds_final(const std::string& path);

}  // namespace sungka::arena
