/// SHA-256 for identities, and the keyed hash from which all of a run's randomness comes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sungka::arena {

/// In hexadecimal.
std::string sha256(std::string_view bytes);

/// The files below a folder, sorted; or the one file. Skips .git and __pycache__, because they
/// change while a bot stays the same.
std::vector<std::string> files_below(const std::string& path);

/// The SHA-256 of a file, or `sha256_of_files` of all that is below a folder.
std::string sha256_of_path(const std::string& path);

/// The SHA-256 of the contents of `files`, and of their names relative to `folder`.
std::string sha256_of_files(const std::string& folder, const std::vector<std::string>& files);

/// HMAC-SHA-256 of the purpose and the index. One value reveals nothing about the seed or other
/// values.
std::uint64_t derive_seed(std::string_view run_seed, std::string_view purpose, std::int64_t index);

/// The same as a value for a bot's option Seed, from 1 to INT32_MAX.
int derive_bot_seed(std::string_view run_seed, std::string_view purpose, std::int64_t index);

/// 128 random bits, in hexadecimal.
std::string fresh_seed();

}  // namespace sungka::arena
