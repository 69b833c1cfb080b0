/// A submission's files, read into memory under its limits. Nothing is written to disk until all of
/// it is known to be plain files below one folder.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "arena/submission/submission.hpp"

namespace sungka::arena {

/// Junk files do not count toward the limits, but skipping them takes time. So all files together,
/// junk included, may reach this many times the limits.
inline constexpr int junk_allowance = 10;

/// Contents by relative path.
using FileSet = std::map<std::string, std::string>;

/// Reads a folder, an archive or one file, without junk files, and follows no link. Throws
/// InputError with a reason that names no path of the host's.
FileSet read_submitted(const std::string& path, const SubmissionLimits& limits,
                       std::vector<std::string>& notes);

/// The same for an archive that was found inside.
FileSet read_inner_archive(std::string_view bytes, const SubmissionLimits& limits,
                           std::vector<std::string>& notes);

/// The same for what a build has made, from which no file is dropped as junk.
FileSet read_build_archive(std::string_view bytes, const SubmissionLimits& limits);

/// Makes `folder`. All may read it, whatever the umask, because the sandbox's user is not the
/// host's.
void write_files(const FileSet& files, const std::string& folder, bool executable);

}  // namespace sungka::arena
