/// Reads a TOML file into Settings.
#pragma once

#include "arena/base/moment.hpp"
#include "arena/options/settings.hpp"

namespace sungka::arena {

/// Keys keep the file's order. `[[name]]` gives one table for each element.
Settings read_toml(const std::string& path);

/// Reads an RFC 3339 time, which is also TOML's. Throws InputError, also if it has no offset.
Moment parse_moment(std::string_view text);

}  // namespace sungka::arena
