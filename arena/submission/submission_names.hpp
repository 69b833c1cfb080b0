/// What the name of a file in a submission tells about it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sungka::arena {

/// Valid UTF-8 with accents composed, so that a name from macOS equals the same name as typed.
std::string normal_name(std::string_view name);

/// In lower case, with its dot: ".py". A compressed tar keeps both parts: ".tar.gz".
std::string extension_of(std::string_view path);

/// Hidden, left by an operating system, an editor or a build, or the starters' sparring script.
/// `name` is one part of a path.
bool is_junk(std::string_view name);

/// Whether this is a run folder, such as runs/2026-03-01-093000-match, left by testing a bot in its
/// own folder.
bool is_own_run(std::string_view folder, std::string_view name);

bool is_archive(std::string_view path);

/// A report or a read-me, which may lie beside the bot's own folder or archive.
bool is_document(std::string_view path);

/// A document, slides, a screenshot or a recording.
bool is_attachment(std::string_view path);

/// The languages whose text we can read. C stands for C++ and for headers too.
enum class Syntax { none, c, java, javascript, python, rust };
Syntax syntax_of(std::string_view path);

bool is_header(std::string_view path);
bool is_makefile(std::string_view path);
bool is_cmake_file(std::string_view path);

/// An object file, a class file or a program.
bool is_compiled(std::string_view path);

/// What a bot may open as it plays: none of the above, and no settings of a tool.
bool is_data(std::string_view path);

/// Whether a word in the path says that it is a test, an example or an old copy.
bool looks_unused(std::string_view path);

/// From the file's own folder up to the top. Each ends in a slash, but the top one is empty.
std::vector<std::string> folders_above(const std::string& path);

}  // namespace sungka::arena
