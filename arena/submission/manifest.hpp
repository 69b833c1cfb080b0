/// The optional file in which a submission gives its alias, entry point and language.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sungka::arena {

inline constexpr std::string_view manifest_name = "sungka.toml";

struct Manifest {
    std::optional<std::string> alias;  ///< for the public site
    std::optional<std::string> entry;
    std::optional<std::string> language;
};

/// Throws InputError.
Manifest read_manifest(const std::string& path);

/// The manifest's `entry` as a path, however it was written.
std::optional<std::string> stated_entry(const Manifest& manifest);

/// Trims it. Throws InputError if it is too long, or not printable.
std::string parse_alias(std::string_view text);

}  // namespace sungka::arena
