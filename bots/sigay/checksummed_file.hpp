/// The format of Sigay's files: a header line with the kind, a checksum and a label, then the data.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sungka::sigay {

struct FileContents {
    std::string_view label;
    std::string_view bytes;
};

/// The header line for `contents`, with its newline.
std::string checksummed_header(std::string_view kind, const FileContents& contents);

/// Throws InputError unless the header of `file` names `kind`.
void require_kind(std::string_view kind, std::string_view file);

/// Splits `file` into label and data. Throws InputError if it is of another kind or is damaged.
FileContents parse_checksummed(std::string_view kind, std::string_view file);

/// Throws InputError if the file cannot be read, or is longer than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// Writes a temporary file and renames it, so that no reader sees a partly written file.
class AtomicFile {
public:
    /// Creates the folder. Throws InputError if the file cannot be written, so construct this
    /// before any long computation.
    explicit AtomicFile(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    void write(std::string_view head, std::string_view rest = {}) const;

private:
    std::filesystem::path path_;
};

}  // namespace sungka::sigay
