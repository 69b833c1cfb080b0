/// A submission's files, read into memory under its limits. Nothing that a stranger names reaches
/// the disk before all of it is known to be plain files below one folder.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "arena/contest/submission.hpp"

namespace sungka::arena {

/// Litter is not held to the limits, but reading past it takes time, so it has this many times.
inline constexpr int litter_allowance = 10;

/// Contents by relative path.
using FileSet = std::map<std::string, std::string>;

/// Reads a folder, an archive or one file, without litter, and follows no link. Throws InputError
/// with a reason that names no path of the host's.
FileSet read_submitted(const std::string& path, const SubmissionLimits& limits,
                       std::vector<std::string>& notes);

/// The same for an archive that was found inside.
FileSet read_inner_archive(std::string_view bytes, const SubmissionLimits& limits,
                           std::vector<std::string>& notes);

/// The same for what a build has made, of which nothing is litter.
FileSet read_build_archive(std::string_view bytes, const SubmissionLimits& limits);

/// Makes `folder`. All may read it, whatever the umask, as the sandbox's user is not the host's.
void write_files(const FileSet& files, const std::string& folder, bool executable);

std::string read_file(const std::string& path);

}  // namespace sungka::arena
