/// The table of all formats.
#pragma once

#include <functional>

#include "arena/formats/format.hpp"

namespace sungka::arena {

std::span<const Format* const> all_formats();

/// Throws InputError about `what` if no format has that name.
const Format& format_named(std::string_view what, std::string_view name);

const Format& format_of(const Plan& plan);

/// Throws InputError if a contest cannot have the plan's format.
const ContestUse& contest_use(const Plan& plan);

using FormatFilter = std::function<bool(const FormatTraits&)>;

/// The names of the formats that `filter` accepts, as in "a, b or c".
std::string list_formats(const FormatFilter& filter);

}  // namespace sungka::arena
