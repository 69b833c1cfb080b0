/// The flag --format, and the flags that belong to only some formats.
#pragma once

#include "arena/formats/table.hpp"

namespace sungka::arena {

/// Whether `sungka tournament` plays the format.
bool is_tournament(const FormatTraits& traits);

/// --format and the flags of the formats that `filter` accepts. `help` must outlive the result.
std::vector<OptionSpec> format_flags(const FormatFilter& filter, std::string_view help);

/// The help of --format for the formats that `filter` accepts.
std::string format_help(const FormatFilter& filter);

/// Null if `format` is not set.
const Format* read_format(const Settings& settings);

/// Throws InputError if `settings` has a flag that only other formats take.
void refuse_flags_of_other_formats(const Format& format, const Settings& settings);

/// Removes those flags instead, so that --format can play any file in another format.
void remove_flags_of_other_formats(const Format& format, Settings& file);

}  // namespace sungka::arena
