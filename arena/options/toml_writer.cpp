#include "arena/options/toml_writer.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "arena/base/display.hpp"
#include "arena/model/names.hpp"

namespace sungka::arena {
namespace {

constexpr auto style =
    toml::format_flags::allow_unicode_strings | toml::format_flags::indent_array_elements;

std::string formatted(const toml::node& node, toml::format_flags flags = style) {
    std::ostringstream out;
    out << toml::toml_formatter(node, flags);
    return out.str();
}

std::string entry(std::string_view key, const toml::node& value, toml::format_flags flags = style) {
    return fmt::format("{} = {}\n", toml_key(key), formatted(value, flags));
}

}  // namespace

std::string toml_string(std::string_view text) {
    return formatted(toml::value(valid_utf8(text)));
}

std::string toml_key(std::string_view text) {
    // toml++ 3.3 leaves some keys unquoted that need quotes, such as one with a tab.
    const bool is_bare = !text.empty() && std::ranges::all_of(text, [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
    });
    return is_bare ? std::string(text) : toml_string(text);
}

void TomlWriter::add(std::string_view key, std::string_view text) {
    text_ += entry(key, toml::value(valid_utf8(text)));
}

void TomlWriter::add(std::string_view key, double number) {
    // With all its digits, 0.05 is written as 0.050000000000000003.
    const bool is_short = to_number<double>(fmt::format("{:g}", number)) == number;
    text_ += entry(key, toml::value(number),
                   is_short ? style | toml::format_flags::relaxed_float_precision : style);
}

void TomlWriter::add(std::string_view key, const std::vector<std::string>& texts) {
    toml::array list;
    for (const std::string& text : texts) list.push_back(valid_utf8(text));
    if (!list.empty()) text_ += entry(key, list);
}

void TomlWriter::add_true(std::string_view key) {
    text_ += entry(key, toml::value(true));
}

void TomlWriter::add_whole(std::string_view key, std::int64_t number) {
    text_ += entry(key, toml::value(number));
}

void TomlWriter::add_comment(std::string_view comment) {
    text_ += fmt::format("# {}\n", printable(comment));
}

void TomlWriter::begin_table(std::string_view header) {
    text_ += fmt::format("\n{}\n", header);
}

}  // namespace sungka::arena
