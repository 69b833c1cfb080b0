/// TOML, read into Settings and written from text.
#pragma once

#include "arena/config/settings.hpp"

namespace sungka::arena {

/// Keys keep the file's order. `[[name]]` gives one table for each element.
Settings read_toml(const std::string& path);

/// `text` as a TOML string.
std::string toml_string(const std::string& text);

}  // namespace sungka::arena
