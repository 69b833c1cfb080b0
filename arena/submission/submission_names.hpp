/// What the name of a file in a submission tells about it.
#pragma once

#include <string>
#include <string_view>

namespace sungka::arena {

/// Valid UTF-8 with accents composed, so that a name from macOS equals the same name as typed.
std::string normal_name(std::string_view name);

/// In lower case, with its dot: ".py". A compressed tar keeps both parts: ".tar.gz".
std::string extension_of(std::string_view path);

/// Hidden, or left by an operating system, an editor or a build. `name` is one part of a path.
bool is_junk(std::string_view name);

/// Whether this is a run folder, such as runs/2026-03-01-093000-match, left by testing a bot in its
/// own folder.
bool is_own_run(std::string_view folder, std::string_view name);

bool is_archive(std::string_view path);

/// A report or a read-me, which may lie beside the bot's own folder or archive.
bool is_document(std::string_view path);

}  // namespace sungka::arena
