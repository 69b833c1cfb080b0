/// Files and paths, with errors that name the file and tell bad input from a bad machine.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

/// Who may read a new file. `anyone` is as far as the umask allows.
enum class Readers { anyone, owner };

/// `flags` are those of open(2).
Descriptor open_file(const std::string& path, int flags, Readers readers = Readers::anyone);

void read_in_pieces(const std::string& path, const std::function<void(std::string_view)>& take);

std::string read_file(const std::string& path);

/// Passes each line to `take`, numbered from 1, without its line end or the file's byte-order mark.
/// An InputError from `take` gets the prefix "path:line". A file or line over its size limit is
/// refused.
void read_lines(const std::string& path, std::size_t largest_file, std::size_t longest_line,
                const std::function<void(std::string_view)>& take);

/// Writes atomically: a reader sees the old file or the whole new one, never a part.
void write_file(const std::string& path, std::string_view contents,
                Readers readers = Readers::anyone);

void make_folders(const std::string& path);

/// Makes a folder that only its owner can enter, and returns its path.
std::string make_private_folder(const std::string& path);

bool path_exists(const std::string& path);
bool is_regular_file(const std::string& path);
bool is_folder(const std::string& path);

/// Whether `path` is `folder` or lies below it. Only the text is compared.
bool is_within(std::string_view path, std::string_view folder);

/// `path` is absolute. The parent of the root is the root.
std::string parent_of(const std::string& path);

/// `path` with its links followed, as far as it exists.
std::string resolved_path(const std::string& path);

/// `path` made absolute against `folder` (the current one if empty). Links are not followed.
std::string absolute_path(const std::string& path, const std::string& folder = "");

/// The folder of the running executable, which holds the built-in bots.
std::string program_folder();

/// A shipped file, such as "books/jaques.txt".
std::string shipped_path(const std::string& relative);

}  // namespace sungka::arena
