/// Fields of a CSV file, as RFC 4180 quotes them, that a spreadsheet never runs as a formula.
#pragma once

#include <string>
#include <string_view>

namespace sungka::arena {

/// Without it Excel reads a file in the machine's own code page, and garbles accents.
inline constexpr std::string_view byte_order_mark = "\ufeff";

/// For text; write a number as it is. Control characters become escapes such as \x0a, and text
/// that begins like a formula gets an apostrophe before it.
std::string csv_field(std::string_view text);

}  // namespace sungka::arena
