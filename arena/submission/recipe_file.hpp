/// Reads the languages' recipes from their TOML files.
#pragma once

#include <optional>

#include "arena/submission/recipe.hpp"

namespace sungka::arena {

/// Each NAME.toml in the host's folder, then the shipped recipes that those do not replace.
/// Throws InputError.
std::vector<Recipe> read_recipes(const std::optional<std::string>& hosts_folder = std::nullopt);

/// The text of the script of that name in the host's folder, or else of the shipped one. No sandbox
/// can see either folder. Throws InputError.
std::string read_build_script(const std::string& name, const std::string& hosts_folder = "");

}  // namespace sungka::arena
