/// A contestant's submission, and how it is unpacked into a clean folder of plain files.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/submission/manifest.hpp"

namespace sungka::arena {

/// A folder, an archive or one source file.
struct Submission {
    std::string id;    ///< valid UTF-8, usable as a file name
    std::string path;  ///< absolute

    /// The paths of further items with this id. Those of a course system's download are parts of
    /// one bot. Any others are rivals, and the submission is rejected unless they are all the same.
    std::vector<std::string> others;
    bool from_course = false;  ///< Moodle or Canvas named its items

    bool operator==(const Submission&) const = default;
};

/// One for each id, sorted by id, without hidden and junk files. An id is the name without its
/// extension, or the student's part of a course system's name. Throws InputError if the folder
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

/// Contents by relative path.
using FileSet = std::map<std::string, std::string>;

/// New paths by old ones.
using Renames = std::map<std::string, std::string>;

struct Unpacked {
    std::string folder;
    std::vector<std::string> files;  ///< relative and sorted; no name in them begins with a dot
    FileSet contents;
    Manifest manifest;

    std::string wrapper;  ///< the folders around the files as handed in, such as "My Bot/src/"
    Renames renamed;

    /// A hash of the files' names and contents, however they were packed. If unpacking failed, it
    /// is the hash of the file as handed in, or empty if that is not a plain file or is too large.
    std::string hash;

    std::vector<std::string> notes;        ///< for the contestant: what was left out or renamed
    std::optional<std::string> rejection;  ///< one printable line
    std::string fix;                       ///< for the rejection
};

/// Makes the new `folder`, with the submission's plain files readable by all, and writes nowhere
/// else. A bad submission sets `rejection`. It throws only if the machine fails or `folder` is
/// unusable.
Unpacked unpack(const Submission& submission, const std::string& folder,
                const SubmissionLimits& limits = {});

/// The same files in the new `folder`, each with `prefix` before its path.
Unpacked rewrapped(const Unpacked& source, const std::string& prefix, const std::string& folder);

}  // namespace sungka::arena
