/// The words for enums, shared by flags, files and output. Each enum has a `names_of` beside it.
#pragma once

#include <array>
#include <string_view>

#include <sungka/position.hpp>

#include "engine/text.hpp"

namespace sungka::arena {

template <class... Words>
constexpr auto names(Words... words) {
    return std::array{std::string_view(words)...};
}

constexpr auto names_of(Side /*side*/) {
    return names("south", "north");
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of(value)[static_cast<int>(value)];
}

/// Throws InputError about `what` if `word` names no value.
template <class Enum>
Enum enum_named(std::string_view what, std::string_view word) {
    return static_cast<Enum>(choice_index(what, word, names_of(Enum{})));
}

}  // namespace sungka::arena
