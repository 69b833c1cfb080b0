#include "arena/report/pgn_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t longest_line = mebibyte;
constexpr std::size_t longest_moves = mebibyte;
constexpr auto tag_names = names_of(PgnTag{});
constexpr auto npos = std::string_view::npos;

using LetterSet = std::array<bool, 256>;

constexpr LetterSet set_of(std::string_view letters) {
    LetterSet set{};
    for (const unsigned char letter : letters) set[letter] = true;
    return set;
}

/// Between two of these there are only moves. Every result holds a '-' or is '*'.
constexpr LetterSet marks = set_of("[{;()-*");
constexpr LetterSet word_ends = set_of(" \t\r[{};().");
constexpr LetterSet name_ends = set_of(" \t\"]");

std::size_t find_in(const LetterSet& set, std::string_view text, std::size_t from = 0) {
    while (from < text.size() && !set[static_cast<unsigned char>(text[from])]) ++from;
    return from;
}

std::size_t skip_blanks(std::string_view text, std::size_t from) {
    while (from < text.size() && is_blank(text[from])) ++from;
    return from;
}

struct TagText {
    std::string_view name;
    std::string_view value;  ///< with its escapes
    std::size_t length;
};

/// Many tools escape nothing, so the value ends only at a quote that is followed by the bracket.
/// If that quote seems escaped and no better one follows, the value ends in a backslash.
TagText cut_tag(std::string_view text) {
    const std::size_t name = skip_blanks(text, 1);
    const std::size_t name_end = find_in(name_ends, text, name);
    const std::size_t open = skip_blanks(text, name_end);
    std::optional<TagText> tag;
    if (name < name_end && open < text.size() && text[open] == '"') {
        bool escaped = false;
        for (std::size_t at = open + 1; at < text.size(); ++at) {
            if (text[at] == '"') {
                const std::size_t bracket = skip_blanks(text, at + 1);
                if (bracket < text.size() && text[bracket] == ']') {
                    tag = {text.substr(name, name_end - name), text.substr(open + 1, at - open - 1),
                           bracket + 1};
                    if (!escaped) break;
                }
            }
            escaped = !escaped && text[at] == '\\';
        }
    }
    if (!tag) throw InputError(quote(text) + " is not a PGN tag, such as [White \"name\"]");
    return *tag;
}

void unescape(std::string_view value, std::string& text) {
    text.clear();
    for (auto at = value.find('\\'); at != npos && at + 1 < value.size(); at = value.find('\\')) {
        const bool is_escape = value[at + 1] == '"' || value[at + 1] == '\\';
        text += value.substr(0, is_escape ? at : at + 1);
        text += value[at + 1];
        value.remove_prefix(at + 2);
    }
    text += value;
}

class PgnParser {
public:
    explicit PgnParser(const std::function<void(const PgnGame&)>& take) : take_(take) {}

    void add_line(std::string_view line) {
        if (++line_ == 1 && line.find('\0') != npos) {
            throw InputError("this is not text in UTF-8. Unpack or convert it first");
        }
        if (comment_line_ == 0 && line.starts_with('%')) return;
        while (!line.empty()) {
            line.remove_prefix(comment_line_ != 0 ? skip_comment(line) : read_to_mark(line));
        }
    }

    void finish() {
        if (comment_line_ != 0) {
            throw InputError(fmt::format("the comment from line {} is not closed", comment_line_));
        }
        end_game();
    }

private:
    // Each of these returns the length of what it has read.

    std::size_t skip_comment(std::string_view text) {
        const std::size_t close = text.find('}');
        if (close == npos) return text.size();
        comment_line_ = 0;
        return close + 1;
    }

    std::size_t read_to_mark(std::string_view text) {
        const std::size_t at = find_in(marks, text);
        const char mark = at < text.size() ? text[at] : ';';
        if (mark == '-' || mark == '*') return read_to_word(text, at);
        add_moves(text.substr(0, at));
        switch (mark) {
            case '[': return at + read_tag(text.substr(at));
            case '{': comment_line_ = line_; break;
            case '(': ++variations_; break;
            case ')': variations_ = std::max(variations_ - 1, 0); break;
            default: return text.size();
        }
        return at + 1;
    }

    /// The word around `at` may be a result, or a move such as O-O.
    std::size_t read_to_word(std::string_view text, std::size_t at) {
        std::size_t start = at;
        while (start > 0 && !word_ends[static_cast<unsigned char>(text[start - 1])]) --start;
        const std::size_t end = find_in(word_ends, text, at);
        const std::string_view word = text.substr(start, end - start);
        const bool is_result =
            word == pgn_no_result || std::ranges::find(pgn_results, word) != pgn_results.end();
        add_moves(text.substr(0, is_result ? start : end));
        if (is_result && variations_ == 0) {
            game_.ending = word;
            end_game();
        }
        return end;
    }

    std::size_t read_tag(std::string_view text) {
        const TagText tag = cut_tag(text);
        const auto index = std::ranges::find(tag_names, tag.name) - tag_names.begin();
        const bool is_wanted = index < std::ssize(tag_names);
        // Files that are made only for rating have no moves between one game's tags and the next's.
        if (in_moves_ || (is_wanted && game_.tags[index])) end_game();
        if (game_.line == 0) game_.line = line_;
        if (is_wanted) {
            unescape(tag.value, values_[index]);
            game_.tags[index] = values_[index];
        }
        return tag.length;
    }

    void add_moves(std::string_view text) {
        if (skip_blanks(text, 0) == text.size()) return;
        in_moves_ = true;
        if (variations_ > 0 || game_[PgnTag::variant] != pgn_variant) return;
        if (moves_.size() > longest_moves) throw InputError("the moves are longer than 1 MiB");
        moves_ += text;
        moves_ += ' ';
    }

    /// Text with no tags before it, such as a heading between games, is no game.
    void end_game() {
        game_.moves = moves_;
        try {
            if (game_.line != 0) take_(game_);
        } catch (const InputError& error) {
            throw InputError(fmt::format("the game from line {}: {}", game_.line, error.what()));
        }
        game_ = {};
        moves_.clear();
        in_moves_ = false;
        variations_ = 0;
    }

    const std::function<void(const PgnGame&)>& take_;
    PgnGame game_;
    std::array<std::string, tag_names.size()> values_;
    std::string moves_;
    bool in_moves_ = false;
    int variations_ = 0;
    std::int64_t line_ = 0;
    std::int64_t comment_line_ = 0;  ///< where the open comment began; 0 outside one
};

}  // namespace

void read_pgn(const std::string& path, const std::function<void(const PgnGame&)>& take) {
    PgnParser parser(take);
    read_lines(path, SIZE_MAX, longest_line, [&](std::string_view line) { parser.add_line(line); });
    at_place(path, [&] { parser.finish(); });
}

}  // namespace sungka::arena
