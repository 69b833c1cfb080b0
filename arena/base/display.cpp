#include "arena/base/display.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include <fmt/core.h>

namespace sungka::arena {
namespace {

template <class Visit>
void for_each_character(std::string_view bytes, Visit visit) {
    while (!bytes.empty()) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                             static_cast<utf8proc_ssize_t>(bytes.size()), &code);
        visit(length > 0 ? code : 0xfffd, length > 0 ? bytes.substr(0, length) : "\ufffd");
        bytes.remove_prefix(length > 0 ? length : 1);
    }
}

bool reorders_text(int code) {
    return (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string valid_utf8(std::string_view bytes) {
    std::string text;
    for_each_character(bytes, [&](int /*code*/, std::string_view character) { text += character; });
    return text;
}

std::string printable(std::string_view bytes) {
    std::string text;
    for_each_character(bytes, [&](int code, std::string_view character) {
        if (utf8proc_category(code) == UTF8PROC_CATEGORY_CC) {
            text += fmt::format("\\x{:02x}", code);
        } else if (reorders_text(code)) {
            text += fmt::format("\\u{:04x}", code);
        } else {
            text += character;
        }
    });
    return text;
}

int display_width(std::string_view text) {
    int width = 0;
    for_each_character(text,
                       [&](int code, std::string_view) { width += utf8proc_charwidth(code); });
    return width;
}

std::string cut_to_width(std::string_view text, int columns) {
    std::string kept;
    for_each_character(text, [&](int code, std::string_view character) {
        columns -= utf8proc_charwidth(code);
        if (columns >= 0) kept += character;
    });
    return kept;
}

std::string describe_duration(std::chrono::duration<double> time) {
    const double seconds = time.count();
    if (seconds < 0.01) return fmt::format("{:.2f} ms", seconds * 1000);
    if (seconds < 1) return fmt::format("{:.0f} ms", seconds * 1000);
    if (seconds < 60) return fmt::format("{:.3g} s", seconds);
    if (seconds >= 100 * 3600) return fmt::format("{:.0f} days", seconds / (24 * 3600));
    const auto whole = std::llround(seconds);
    if (whole < 3600) return fmt::format("{} min {:02} s", whole / 60, whole % 60);
    return fmt::format("{} h {:02} min", whole / 3600, whole / 60 % 60);
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("+,-./:=_").find(letter) != std::string::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
    return word + "'";
}

std::string count_of(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace sungka::arena
