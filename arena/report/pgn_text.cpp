#include "arena/report/pgn_text.hpp"

#include <algorithm>

#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr std::string_view no_break_space = "\u00a0";
constexpr std::string_view separators[] = {"-",      ":",      "\u2010", "\u2011",
                                           "\u2013", "\u2014", "\u2212"};

/// Word processors replace straight quotes, not always with the right one of a pair.
constexpr std::string_view quotes[] = {"\"", "\u201c", "\u201d", "\u201e", "'", "\u2018", "\u2019"};

struct Points {
    std::string_view white;
    std::string_view black;
    int halves;
};

constexpr Points ways_to_score[] = {
    {"1", "0", 2},     {"0", "1", 0},     {"1/2", "1/2", 1}, {"½", "½", 1},
    {"0.5", "0.5", 1}, {"0,5", "0,5", 1}, {"1.0", "0.0", 2}, {"0.0", "1.0", 0},
};

/// The length of the first of `choices` that `text` begins with, or 0.
std::size_t length_of_first(std::string_view text, std::span<const std::string_view> choices) {
    for (const std::string_view choice : choices) {
        if (text.starts_with(choice)) return choice.size();
    }
    return 0;
}

std::string_view trim_start(std::string_view text) {
    while (!text.empty()) {
        if (is_blank(text[0])) {
            text.remove_prefix(1);
        } else if (text[0] == no_break_space[0] && text.starts_with(no_break_space)) {
            text.remove_prefix(no_break_space.size());
        } else {
            break;
        }
    }
    return text;
}

std::string_view trim_end(std::string_view text) {
    while (!text.empty() && (is_blank(text.back()) || text.ends_with(no_break_space))) {
        text.remove_suffix(is_blank(text.back()) ? 1 : no_break_space.size());
    }
    return text;
}

bool is_in_name(char letter) {
    return letter > ' ' && letter < '\x7f' && letter != '"' && letter != '\'' && letter != ']';
}

/// Removes the bracket, the name and the blanks after it from `text`, and returns the name.
std::string_view take_name(std::string_view& text) {
    text = trim_start(text.substr(1));
    const std::string_view name =
        text.substr(0, std::ranges::find_if_not(text, is_in_name) - text.begin());
    text = trim_start(text.substr(name.size()));
    return name;
}

/// A tag exactly as the standard writes it, with no escaped quote. Most of a file is such tags.
std::optional<TagText> cut_plain_tag(std::string_view text) {
    std::size_t blank = 1;
    while (blank < text.size() && text[blank] >= 'A' && text[blank] <= 'z' && text[blank] != ']') {
        ++blank;
    }
    if (blank == 1 || blank + 3 >= text.size() || text[blank] != ' ' || text[blank + 1] != '"') {
        return std::nullopt;
    }
    const std::size_t close = text.find('"', blank + 2);
    if (close >= text.size() - 1 || text[close + 1] != ']' || text[close - 1] == '\\') {
        return std::nullopt;
    }
    return TagText{text.substr(1, blank - 1), text.substr(blank + 2, close - blank - 2), close + 2};
}

// Many tools escape nothing, so the value ends only at a quote that is followed by the bracket.
// If that quote seems escaped and no better one follows, the value ends in a backslash.
std::optional<TagText> cut_loose_tag(std::string_view text) {
    std::string_view rest = text;
    const std::string_view name = take_name(rest);
    const bool is_straight = rest.starts_with('"');
    const std::size_t open = is_straight ? 1 : length_of_first(rest, quotes);
    if (name.empty() || open == 0) return std::nullopt;
    rest.remove_prefix(open);

    std::optional<TagText> tag;
    for (std::size_t at = 0; at < rest.size(); ++at) {
        if (is_straight) at = rest.find('"', at);
        if (at == std::string_view::npos) break;
        const std::size_t close = is_straight ? 1 : length_of_first(rest.substr(at), quotes);
        const std::string_view after = close > 0 ? trim_start(rest.substr(at + close)) : "";
        if (!after.starts_with(']')) continue;
        tag = {name, rest.substr(0, at), text.size() - after.size() + 1};
        const std::size_t backslashes = at - (tag->value.find_last_not_of('\\') + 1);
        if (backslashes % 2 == 0) break;
    }
    return tag;
}

}  // namespace

std::optional<TagText> cut_tag(std::string_view text) {
    if (auto tag = cut_plain_tag(text)) return tag;
    return cut_loose_tag(text);
}

std::optional<TagText> cut_unquoted_tag(std::string_view text) {
    std::string_view rest = text;
    const std::string_view name = take_name(rest);
    const std::size_t bracket = rest.find_first_of("]\"[");
    if (name.empty() || bracket == std::string_view::npos || rest[bracket] != ']' ||
        length_of_first(rest, quotes) > 0) {
        return std::nullopt;
    }
    return TagText{name, trim_end(rest.substr(0, bracket)),
                   text.size() - rest.size() + bracket + 1};
}

void unescape(std::string_view value, std::string& text) {
    text.clear();
    for (auto at = value.find('\\'); at != std::string_view::npos && at + 1 < value.size();
         at = value.find('\\')) {
        const bool is_escape = value[at + 1] == '"' || value[at + 1] == '\\';
        text += value.substr(0, is_escape ? at : at + 1);
        text += value[at + 1];
        value.remove_prefix(at + 2);
    }
    text += value;
}

bool ends_word(char letter) {
    constexpr std::string_view ends = "[{};().";
    return is_blank(letter) || std::ranges::count(ends, letter) > 0;
}

std::optional<ResultText> result_around(std::string_view text, std::size_t at) {
    const std::size_t separator = length_of_first(text.substr(at), separators);
    if (separator == 0) return std::nullopt;
    const std::string_view before = trim_end(text.substr(0, at));
    const std::string_view after = trim_start(text.substr(at + separator));
    for (const auto& [white, black, halves] : ways_to_score) {
        if (!before.ends_with(white) || !after.starts_with(black)) continue;
        const std::string_view head = before.substr(0, before.size() - white.size());
        const std::string_view tail = after.substr(black.size());
        if ((head.empty() || ends_word(head.back()) || head.ends_with(no_break_space)) &&
            (tail.empty() || ends_word(tail[0]) || tail.starts_with(no_break_space))) {
            return ResultText{head.size(), text.size() - tail.size(), halves};
        }
    }
    return std::nullopt;
}

std::string_view trim_typed(std::string_view text) {
    return trim_end(trim_start(text));
}

}  // namespace sungka::arena
