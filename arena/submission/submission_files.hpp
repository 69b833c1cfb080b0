/// A submission's files, read into memory under its limits. Nothing is written to disk until all of
/// it is known to be plain files below one folder.
#pragma once

#include <string>
#include <vector>

#include "arena/submission/submission.hpp"

namespace sungka::arena {

/// Files that are left out do not count toward the limits, but skipping them takes time. So an
/// archive, and all that a tar unpacks to, may reach this many times the limit on size.
inline constexpr int junk_allowance = 10;

/// Counts files, and throws InputError as soon as they pass the limits.
class SizeCount {
public:
    /// An archive that is yet to be opened may be large with files that will be left out.
    enum class Archives { to_open, as_data };

    explicit SizeCount(const SubmissionLimits& limits, Archives archives = Archives::to_open)
        : limits_(limits), archives_(archives) {}

    void add_file(const std::string& path);
    void add_bytes(const std::string& path, std::size_t count);
    void add(const FileSet& files);

private:
    SubmissionLimits limits_;
    Archives archives_;
    int files_ = 0;
    int package_files_ = 0;
    std::size_t bytes_ = 0;
    std::size_t archive_bytes_ = 0;
};

/// Reads a folder, an archive or one file, without junk files and the folders of tools, and follows
/// no link. Throws InputError with a reason that names no path of the host's.
FileSet read_submitted(const std::string& path, const SubmissionLimits& limits,
                       std::vector<std::string>& notes);

/// The same for a part of a submission. A file is kept whole, as `name`, even if it is an archive.
FileSet read_upload(const std::string& path, const std::string& name,
                    const SubmissionLimits& limits, std::vector<std::string>& notes);

/// The same for an archive that was found inside.
FileSet read_inner_archive(std::string_view bytes, const SubmissionLimits& limits,
                           std::vector<std::string>& notes);

/// The same for what a build has made, from which no file is left out.
FileSet read_build_archive(std::string_view bytes, const SubmissionLimits& limits);

/// Throws InputError if a path is both a file and a folder.
void require_tree(const FileSet& files);

/// What `sha256_of_path` gives for a folder of these files.
std::string hash_of_files(const FileSet& files);

/// Makes `folder`. All may read it, whatever the umask, because the sandbox's user is not the
/// host's.
void write_files(const FileSet& files, const std::string& folder, bool executable);

}  // namespace sungka::arena
