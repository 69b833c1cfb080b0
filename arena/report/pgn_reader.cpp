#include "arena/report/pgn_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/lines.hpp"
#include "arena/report/pgn_text.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t longest_line = mebibyte;
constexpr std::size_t longest_moves = mebibyte;
constexpr std::size_t longest_comment_with_tags = 64 * kibibyte;
constexpr auto tag_names = names_of(PgnTag{});
constexpr auto npos = std::string_view::npos;

/// The characters that the parser must stop at. Between two of them there are only moves. Every
/// result is '*', or holds a colon or a dash.
/// The byte E2 begins the dashes of Unicode.
constexpr std::array<bool, 256> marks = [] {
    std::array<bool, 256> set{};
    for (const unsigned char letter : std::string_view("[{;()*:-\xe2")) set[letter] = true;
    return set;
}();

std::size_t find_mark(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size() && !marks[static_cast<unsigned char>(text[at])]) ++at;
    return at;
}

/// Returns the size of `tag_names` for a tag that ratings do not need.
std::size_t index_of_tag(std::string_view name) {
    const auto is_it = [&](std::string_view known) {
        // The first letters, in either case, rule out nearly all others at little cost.
        return known.size() == name.size() && (known[0] | ' ') == (name[0] | ' ') &&
               (known == name || equal_ignoring_case(known, name));
    };
    return std::ranges::find_if(tag_names, is_it) - tag_names.begin();
}

/// Without quotes only our own tags count, since comments hold such things as "[%clk 0:01]".
std::optional<TagText> tag_in_comment(std::string_view text) {
    if (auto tag = cut_tag(text.substr(0, kibibyte))) return tag;
    auto tag = cut_unquoted_tag(text.substr(0, kibibyte));
    return tag && index_of_tag(tag->name) < tag_names.size() ? tag : std::nullopt;
}

std::size_t find_tag(std::string_view text) {
    std::size_t at = text.find('[');
    while (at != npos && !tag_in_comment(text.substr(at))) at = text.find('[', at + 1);
    return at;
}

bool names_both_players(std::string_view text) {
    std::array<bool, tag_names.size() + 1> seen{};
    for (auto at = find_tag(text); at != npos; at = find_tag(text)) {
        seen[index_of_tag(tag_in_comment(text.substr(at))->name)] = true;
        text.remove_prefix(at + 1);
    }
    return seen[static_cast<int>(PgnTag::white)] && seen[static_cast<int>(PgnTag::black)];
}

class PgnParser {
public:
    explicit PgnParser(const std::function<void(const PgnGame&)>& take) : take_(take) {}

    /// A carriage return alone ends a line too.
    void add_lines(std::string_view text) {
        if (line_ == 0 && text.find('\0') != npos) {
            throw InputError(
                "this is not text in UTF-8. Unpack it, or give its encoding, as in --encoding "
                "utf-16");
        }
        while (text.ends_with('\r')) text.remove_suffix(1);
        for (auto end = text.find('\r'); end != npos; end = text.find('\r')) {
            add_line(text.substr(0, end));
            text.remove_prefix(end + 1);
        }
        add_line(text);
    }

    void finish() {
        if (comment_line_ != 0) end_cut_comment();
        end_game();
    }

private:
    void add_line(std::string_view line) {
        ++line_;
        if (comment_line_ == 0 && line.starts_with('%')) return;
        while (!line.empty()) {
            line.remove_prefix(comment_line_ != 0 ? skip_comment(line) : read_to_mark(line));
        }
        if (!swallowed_.empty()) swallowed_ += '\r';
    }

    // Each of the next four returns the length of what it has read.

    /// Comments do not nest. A comment that holds a game's tags, and then a '{' or more lines, is
    /// taken to be missing its '}'.
    std::size_t skip_comment(std::string_view text) {
        const std::size_t close = text.find('}');
        const std::string_view inside = text.substr(0, close);
        if (const std::size_t start = swallowed_.empty() ? find_tag(inside) : 0; start != npos) {
            if (swallowed_.empty()) swallowed_line_ = line_;
            const std::size_t open = inside.find('{', start);
            const bool hides_game =
                open != npos ? names_both_players(swallowed_ +
                                                  std::string(inside.substr(start, open - start)))
                             : close != npos && names_both_players(swallowed_);
            if (hides_game || swallowed_.size() > longest_comment_with_tags) {
                end_cut_comment();
                return start;
            }
            swallowed_ += inside.substr(start);
        }
        if (close == npos) return text.size();
        comment_line_ = 0;
        swallowed_.clear();
        return close + 1;
    }

    std::size_t read_to_mark(std::string_view text) {
        const std::size_t at = find_mark(text);
        const char mark = at < text.size() ? text[at] : ';';
        if (mark == '-' || mark == '*' || mark == ':' || mark == '\xe2')
            return read_to_word(text, at);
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
        const std::size_t end =
            std::find_if(text.begin() + at, text.end(), ends_word) - text.begin();
        auto result = result_around(text, at);
        if (text.substr(at, end - at) == pgn_no_result && (at == 0 || ends_word(text[at - 1]))) {
            result = {at, end};
        }
        add_moves(text.substr(0, result ? result->start : end));
        if (!result) return end;
        if (variations_ == 0) {
            game_.ending = text.substr(result->start, result->end - result->start);
            end_game();
        }
        return result->end;
    }

    std::size_t read_tag(std::string_view text) {
        auto tag = cut_tag(text);
        // Among the moves, other text in brackets is an annotation.
        if (!tag) tag = in_moves_ ? tag_in_comment(text) : cut_unquoted_tag(text);
        if (const auto note = cut_unquoted_tag(text); !tag && note) return note->length;
        if (!tag) throw InputError(quote(text) + " is not a PGN tag, such as [White \"name\"]");
        const std::size_t index = index_of_tag(tag->name);
        const bool is_wanted = index < tag_names.size();
        // Files that are made only for rating have no moves between one game's tags and the next's.
        if (in_moves_ || (is_wanted && game_.tags[index])) end_game();
        if (game_.line == 0) game_.line = line_;
        if (is_wanted) {
            unescape(tag->value, values_[index]);
            game_.tags[index] = values_[index];
        }
        return tag->length;
    }

    void add_moves(std::string_view text) {
        if (std::ranges::all_of(text, is_blank)) return;
        in_moves_ = true;
        if (variations_ > 0 || !game_.is_sungka()) return;
        if (moves_.size() > longest_moves) throw InputError("the moves are longer than 1 MiB");
        moves_ += text;
        moves_ += ' ';
    }

    /// Ends a game that was cut off inside a comment, and reads the games that the open comment
    /// hid.
    void end_cut_comment() {
        if (game_.line == 0) {
            throw InputError(fmt::format("the comment from line {} is not closed", comment_line_));
        }
        comment_line_ = 0;
        game_.has_open_comment = true;
        end_game();
        if (swallowed_.empty()) return;
        const std::int64_t line = std::exchange(line_, swallowed_line_ - 1);
        add_lines(std::exchange(swallowed_, {}));
        line_ = line;
    }

    /// Text with no tags before it, such as a heading, is a game only if it ends in a result.
    void end_game() {
        game_.moves = moves_;
        if (game_.line == 0 && in_moves_ && game_.ending.size() > pgn_no_result.size()) {
            game_.line = line_;
            game_.has_tags = false;
        }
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
    std::string swallowed_;          ///< the open comment, from its first tag on
    std::int64_t swallowed_line_ = 0;
};

}  // namespace

void read_pgn(const std::string& path, const std::function<void(const PgnGame&)>& take,
              const std::optional<std::string>& encoding) {
    PgnParser parser(take);
    const auto source = [&](const TextVisitor& visit) {
        encoding ? read_decoded(path, *encoding, visit) : read_in_pieces(path, visit);
    };
    for_each_line(path, source, longest_line,
                  [&](std::string_view line) { parser.add_lines(line); });
    at_place(path, [&] { parser.finish(); });
}

}  // namespace sungka::arena
