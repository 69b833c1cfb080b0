/// Reads the languages' recipes from their TOML files.
#pragma once

#include <optional>

#include "arena/submission/recipe.hpp"

namespace sungka::arena {

/// Each NAME.toml in the host's folder, then the shipped recipes that those do not replace.
/// Throws InputError.
std::vector<Recipe> read_recipes(const std::optional<std::string>& hosts_folder = std::nullopt);

}  // namespace sungka::arena
