/// SHA-256 for identities, and the keyed hash from which all of a run's randomness comes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sungka::arena {

/// In hexadecimal.
std::string sha256(std::string_view bytes);

/// The files below a folder, sorted; or the one file. Git's and Python's own litter is left out,
/// as it changes while a bot stays the same.
std::vector<std::string> files_below(const std::string& path);

/// The SHA-256 of a file, or of a folder's relative names and contents.
std::string sha256_of_path(const std::string& path);

/// HMAC-SHA-256 of the purpose and the index. One value tells nothing of the seed or of another.
std::uint64_t derive_seed(std::string_view run_seed, std::string_view purpose, std::int64_t index);

/// 128 fresh bits, in hexadecimal.
std::string fresh_seed();

}  // namespace sungka::arena
