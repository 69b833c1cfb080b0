/// Finds the project in what was handed in: it joins a student's files, and takes off the folders
/// and archives around them.
#pragma once

#include "arena/submission/submission.hpp"

namespace sungka::arena {

struct Project {
    FileSet files;
    std::string wrapper;  ///< the folders taken off since the last archive, each with its slash
};

/// Throws InputError with a reason that names no path of the host's.
Project assemble(const Submission& submission, const SubmissionLimits& limits,
                 std::vector<std::string>& notes);

}  // namespace sungka::arena
