/// Looking up and hashing a program's files.
#pragma once

#include <string_view>

#include "arena/model/entrant.hpp"

namespace sungka::arena {

/// Null if the program does not list exactly this path.
const BotFile* find_file(const Program& program, std::string_view path);

/// The named file that is `path`, or the named folder that holds it. Null if there is none.
const BotFile* find_named(const Program& program, std::string_view path);

/// Its executable, or the script that it gives an interpreter. Empty if it has neither.
std::string main_file_of(const Program& program);

/// Where the contents that the program sees at `path` are: there, or in a kept copy.
std::string source_of(const Program& program, const std::string& path);

/// The files that make up `file`: itself, or those below a folder that the bot does not write.
/// They are below `file.source()`.
std::vector<std::string> contents_of(const Program& program, const BotFile& file);

/// The SHA-256 of a file, or of the relative names and contents of `contents_of` a folder.
std::string hash_of_file(const Program& program, const BotFile& file);

/// The value for `Program::hash`, from the command and the recorded hashes of the named files.
std::string hash_of_command(const Program& program);

/// Whether the bot needs the file's contents, so that the sandbox and workers get them.
inline bool is_needed(const BotFile& file) {
    return file.is_hashed() || file.use == FileUse::rewritten;
}

/// How many files the bot has. A named folder counts as one.
std::int64_t count_files(const Program& program);

}  // namespace sungka::arena
