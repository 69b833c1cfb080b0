/// What contestants hand in, and its way to a clean folder of plain files.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace sungka::arena {

inline constexpr std::string_view manifest_name = "sungka.toml";

/// A folder, an archive or one source file.
struct Submission {
    std::string id;    ///< valid UTF-8, fit to be a file's name
    std::string path;  ///< absolute
};

/// Sorted by id, without hidden files and litter. An id is the name less its extension; those that
/// would share one keep their extensions. Throws InputError if the folder cannot be read.
std::vector<Submission> list_submissions(const std::string& folder);

/// One that the user names, which may therefore be a link. Throws InputError if it is absent.
Submission submission_at(const std::string& path);

struct Manifest {
    std::optional<std::string> alias;  ///< for the public site
    std::optional<std::string> entry;
    std::optional<std::string> language;
};

/// Throws InputError for a bad manifest. `read_manifest` of arena/config is one.
using ManifestReader = std::function<Manifest(const std::string& path)>;

/// Of the unpacked files.
struct SubmissionLimits {
    int size_mb = 64;
    int files = 2000;
};

struct Unpacked {
    std::string folder;
    std::vector<std::string> files;  ///< relative and sorted; no name in them begins with a dot
    Manifest manifest;

    /// Of the files' names and contents, however they were packed. If it could not be unpacked:
    /// of the file as handed in, or empty if that is no plain file of a size worth reading.
    std::string hash;

    std::vector<std::string> notes;        ///< for the contestant: what was left out or renamed
    std::optional<std::string> rejection;  ///< one printable line
};

/// Makes the new `folder`, with the submission's plain files readable by all, and writes nowhere
/// else. A bad submission is a value. Only a failing machine or an unusable `folder` is an
/// exception.
Unpacked unpack(const Submission& submission, const std::string& folder,
                const ManifestReader& read_manifest, const SubmissionLimits& limits = {});

}  // namespace sungka::arena
