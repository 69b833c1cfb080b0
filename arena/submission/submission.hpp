/// Lists the contestants' submissions, and unpacks each into a clean folder of plain files.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/submission/manifest.hpp"

namespace sungka::arena {

/// A folder, an archive or one source file.
struct Submission {
    std::string id;    ///< valid UTF-8, usable as a file name
    std::string path;  ///< absolute
};

/// Sorted by id, without hidden and junk files. An id is the name without its extension.
/// Submissions that would get the same id keep their extensions. Throws InputError if the folder
/// cannot be read.
std::vector<Submission> list_submissions(const std::string& folder);

/// A submission that the user names directly, so it may be a link. Throws InputError if it is
/// absent.
Submission submission_at(const std::string& path);

/// Limits on the unpacked files.
struct SubmissionLimits {
    int size_mb = 64;
    int files = 2000;
};

struct Unpacked {
    std::string folder;
    std::vector<std::string> files;  ///< relative and sorted; no name in them begins with a dot
    Manifest manifest;

    /// A hash of the files' names and contents, however they were packed. If unpacking failed, it
    /// is the hash of the file as handed in, or empty if that is not a plain file or is too large.
    std::string hash;

    std::vector<std::string> notes;        ///< for the contestant: what was left out or renamed
    std::optional<std::string> rejection;  ///< one printable line
};

/// Makes the new `folder`, with the submission's plain files readable by all, and writes nowhere
/// else. A bad submission sets `rejection`. It throws only if the machine fails or `folder` is
/// unusable.
Unpacked unpack(const Submission& submission, const std::string& folder,
                const SubmissionLimits& limits = {});

}  // namespace sungka::arena
