#include "engine/text.hpp"

#include <algorithm>
#include <numeric>

#include <sungka/error.hpp>

namespace sungka {
namespace {

constexpr std::size_t longest_quote = 120;

char to_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replace = diagonal + (to_lower(letter) != to_lower(to[column - 1]));
            diagonal = row[column];
            row[column] = std::min({replace, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), to_lower);
    return lowered;
}

bool equal_ignoring_case(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, to_lower, to_lower);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (true) {
        const std::size_t end = text.find(separator);
        parts.push_back(trim(text.substr(0, end)));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

std::string quote(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text.substr(0, longest_quote)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x20 || byte == 0x7f) {
            constexpr std::string_view hex = "0123456789abcdef";
            quoted += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
        } else {
            quoted += letter;
        }
    }
    return quoted + (text.size() > longest_quote ? "...\"" : "\"");
}

std::string list_choices(std::span<const std::string_view> choices) {
    std::string list;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (index > 0) list += index + 1 == choices.size() ? " or " : ", ";
        list += choices[index];
    }
    return list;
}

std::optional<std::string_view> nearest_choice(std::string_view word,
                                               std::span<const std::string_view> choices) {
    word = word.substr(0, longest_quote);
    std::optional<std::string_view> nearest;
    std::size_t least = std::max<std::size_t>(2, word.size() / 2) + 1;
    for (const std::string_view choice : choices) {
        const std::size_t distance = edit_distance(word, choice);
        if (distance < least && distance < choice.size()) {
            least = distance;
            nearest = choice;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> choices) {
    const auto nearest = nearest_choice(word, choices);
    return nearest ? " (did you mean " + quote(*nearest) + "?)" : "";
}

int choice_index(std::string_view what, std::string_view word,
                 std::span<const std::string_view> choices) {
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (equal_ignoring_case(word, choices[index])) return static_cast<int>(index);
    }
    throw InputError(std::string(what) + " must be " + list_choices(choices) + ", not " +
                     quote(word));
}

long long whole_number(std::string_view what, std::string_view text, long long least,
                       long long most) {
    const auto number = to_number<long long>(text);
    if (number && *number >= least && *number <= most) return *number;
    throw InputError(std::string(what) + " must be a whole number from " + std::to_string(least) +
                     " to " + std::to_string(most) + ", not " + quote(text));
}

std::string_view Words::until(std::string_view keyword) {
    const std::string_view all = rest_;
    for (std::string_view word = next(); !word.empty(); word = next()) {
        if (word == keyword) return trim(all.substr(0, word.data() - all.data()));
    }
    return trim(all);
}

}  // namespace sungka
