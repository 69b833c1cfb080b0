/// The flags and engine settings of cutechess and fastchess, and what does the same job here.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "arena/options/settings.hpp"

namespace sungka::arena {

/// What to use in place of their flag or setting `name`, which has no dashes and no value. Empty
/// if it is not one of theirs, or if the advice does not apply to a command or file with these
/// `keys`.
std::optional<std::string_view> advice_for(std::string_view name, std::span<const OptionSpec> keys);

/// The same for a word that follows their `-engine`, such as "cmd=./bot" or "ponder".
std::optional<std::string_view> advice_for_engine_word(std::string_view word);

}  // namespace sungka::arena
