/// The form of Sigay's files: a line with the kind, a checksum and a label, and then bytes.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sungka::sigay {

struct Sealed {
    std::string_view label;
    std::string_view bytes;
};

/// The line that goes before the bytes.
std::string seal(std::string_view kind, const Sealed& contents);

/// Throws InputError if `file` is of another kind.
void require_kind(std::string_view kind, std::string_view file);

/// Throws InputError if `file` is of another kind or is damaged.
Sealed unseal(std::string_view kind, std::string_view file);

/// Throws InputError if the file cannot be read, or is longer than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// A file that appears whole or not at all.
class NewFile {
public:
    /// Makes the folder. Throws InputError if the file could not be written, so make it before the
    /// work that it is to hold.
    explicit NewFile(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    void write(std::string_view head, std::string_view rest = {}) const;

private:
    std::filesystem::path path_;
};

}  // namespace sungka::sigay
