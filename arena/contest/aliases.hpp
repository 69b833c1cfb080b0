/// Public names for the entries that chose none.
#pragma once

#include <string>
#include <string_view>

namespace sungka::arena {

/// Such as "Brisk Heron 417". It follows from both arguments, and tells nothing of the id to
/// someone who lacks the seed.
std::string make_alias(std::string_view seed, const std::string& submission);

}  // namespace sungka::arena
