/// Tells when two submissions have the same source.
#pragma once

#include "arena/submission/submission.hpp"

namespace sungka::arena {

/// A hash of the code and the data. File names, folders, the lines that follow from those, the
/// manifest, the bot's `id` lines, documents, comments and spacing do not change it. Build files
/// count only if they built the bot.
std::string source_key(const FileSet& files, bool with_build_files = false);

/// A hash of all that can change how the bot plays: every byte but the alias, a read-me, and the
/// documents that no code names.
std::string program_key(const Unpacked& source);

/// The name of the shipped starter that has this key, or an empty string.
std::string starter_with(const std::string& key);

}  // namespace sungka::arena
