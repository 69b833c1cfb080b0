/// Reads a TOML file into Settings.
#pragma once

#include "arena/options/settings.hpp"

namespace sungka::arena {

/// Keys keep the file's order. `[[name]]` gives one table for each element.
Settings read_toml(const std::string& path);

}  // namespace sungka::arena
