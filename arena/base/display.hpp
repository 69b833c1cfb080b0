/// Making any bytes safe to show, and numbers easy to read.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace sungka::arena {

/// Bytes that are not UTF-8 become U+FFFD.
std::string valid_utf8(std::string_view bytes);

/// Like `valid_utf8`, but also escapes control characters (\x1b), so the text stays on one line.
std::string printable(std::string_view bytes);

/// Terminal columns of printable text.
int display_width(std::string_view text);
std::string cut_to_width(std::string_view text, int columns);

/// "0.35 ms", "4.2 s", "3 min 20 s", "2 h 05 min".
std::string describe_duration(std::chrono::duration<double> time);

/// Quotes `text`, if needed, as one word of a shell command that the user may paste.
std::string shell_word(std::string_view text);

/// "1 game", "2 games".
std::string count_of(std::int64_t count, std::string_view noun);

}  // namespace sungka::arena
