/// Reading words and numbers, for every parser in the project. Not part of the SDK.
#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sungka {

constexpr bool is_blank(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view left, std::string_view right);

/// The trimmed parts between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// `text` in double quotes for a one-line message: cut short, with control bytes escaped.
std::string quote(std::string_view text);

/// Joins the choices as "a, b or c".
std::string list_choices(std::span<const std::string_view> choices);

/// The choice that `word` is most likely a misspelling of, if any is close.
std::optional<std::string_view> nearest_choice(std::string_view word,
                                               std::span<const std::string_view> choices);

/// ` (did you mean "x"?)`, or nothing if no choice is near.
std::string suggestion(std::string_view word, std::span<const std::string_view> choices);

/// The index of `word` in `choices`, ignoring case. Otherwise throws InputError that names `what`.
int choice_index(std::string_view what, std::string_view word,
                 std::span<const std::string_view> choices);

/// Parses all of `text` as a number. Empty if it is not a number, or does not fit the type.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
    return number;
}

/// Parses a whole number from `least` to `most`. Otherwise throws InputError that names `what`.
long long whole_number(std::string_view what, std::string_view text, long long least,
                       long long most);

template <class Number>
void append_number(std::string& text, Number number) {
    char digits[24];
    text.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
}

/// Reads a line one word at a time. Words are separated by white space.
class Words {
public:
    explicit Words(std::string_view line) : rest_(line) {}

    /// The next word. Empty at the end of the line.
    std::string_view next() {
        std::size_t start = 0;
        while (start < rest_.size() && is_blank(rest_[start])) ++start;
        std::size_t end = start;
        while (end < rest_.size() && !is_blank(rest_[end])) ++end;
        const std::string_view word(rest_.data() + start, end - start);
        rest_.remove_prefix(end);
        return word;
    }

    /// Returns the text before the word `keyword`, and skips both. Without it, returns all the
    /// rest.
    std::string_view until(std::string_view keyword);

    std::string_view rest() const { return trim(rest_); }

private:
    std::string_view rest_;
};

}  // namespace sungka
