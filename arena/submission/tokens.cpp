#include "arena/submission/tokens.hpp"

#include <algorithm>
#include <cctype>

#include "engine/text.hpp"

namespace sungka::arena {
namespace {

using Kind = Token::Kind;

constexpr std::size_t most_tokens = 1'000'000;
constexpr std::size_t longest_delimiter = 16;

bool is_in_word(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return std::isalnum(byte) != 0 || letter == '_' || letter == '$' || byte >= 0x80;
}

class Lexer {
public:
    Lexer(std::string_view source, Syntax syntax) : rest_(source), syntax_(syntax) {}

    std::vector<Token> all() {
        if (rest_.starts_with("\ufeff")) rest_.remove_prefix(3);
        while (!rest_.empty() && tokens_.size() < most_tokens) {
            if (const std::size_t length = ignored_length()) {
                rest_.remove_prefix(length);
            } else if (rest_[0] == '\n') {
                rest_.remove_prefix(1);
                take(Kind::line_end, rest_.find_first_not_of(" \t"));
            } else if (const std::size_t quoted = string_length()) {
                take(Kind::string, quoted);
            } else if (is_in_word(rest_[0])) {
                take(Kind::word, word_length());
            } else {
                // "a + +b" and "a++ b" differ only in their spacing.
                take(Kind::symbol, rest_.starts_with("++") || rest_.starts_with("--") ? 2 : 1);
            }
        }
        if (!rest_.empty()) take(Kind::symbol, rest_.size());
        return std::move(tokens_);
    }

private:
    void take(Kind kind, std::size_t length) {
        tokens_.push_back({kind, rest_.substr(0, length)});
        rest_.remove_prefix(tokens_.back().text.size());
    }

    std::size_t length_through(std::string_view closing, std::size_t from) const {
        const std::size_t place = rest_.find(closing, from);
        return place == std::string_view::npos ? rest_.size() : place + closing.size();
    }

    std::size_t ignored_length() const {
        const bool has_lines = syntax_ == Syntax::python || syntax_ == Syntax::c;
        if (is_blank(rest_[0])) return rest_[0] == '\n' && has_lines ? 0 : 1;
        if (rest_.starts_with("\\\n") || rest_.starts_with("\\\r\n"))
            return length_through("\n", 1);
        const bool is_comment =
            syntax_ == Syntax::python
                ? rest_[0] == '#'
                : rest_.starts_with("//") || (tokens_.empty() && rest_.starts_with("#!/"));
        if (is_comment) return std::min(rest_.find('\n'), rest_.size());
        if (syntax_ == Syntax::python || !rest_.starts_with("/*")) return 0;
        if (syntax_ != Syntax::rust) return length_through("*/", 2);
        std::size_t length = 2;
        for (int depth = 1; depth > 0 && length < rest_.size();) {
            const std::string_view two = rest_.substr(length, 2);
            const int step = two == "/*" ? 1 : two == "*/" ? -1 : 0;
            depth += step;
            length += step == 0 ? 1 : 2;
        }
        return length;
    }

    std::size_t word_length() const {
        // In C++, 1'000 is one number.
        const bool is_number = syntax_ == Syntax::c && rest_[0] >= '0' && rest_[0] <= '9';
        return std::ranges::find_if_not(rest_,
                                        [&](char letter) {
                                            return is_in_word(letter) ||
                                                   (is_number && letter == '\'');
                                        }) -
               rest_.begin();
    }

    /// The length of the string or pattern that begins here, or 0.
    std::size_t string_length() const {
        if (const std::size_t raw = raw_string_length()) return raw;
        const std::string_view three = rest_.substr(0, 3);
        if ((three == R"(""")" || three == "'''") &&
            (syntax_ == Syntax::python || syntax_ == Syntax::java)) {
            return quoted_length(three, true);
        }
        if (rest_[0] == '"') return quoted_length("\"", syntax_ == Syntax::rust);
        if (rest_[0] == '\'') {
            const bool is_lifetime = syntax_ == Syntax::rust && three.size() == 3 &&
                                     is_in_word(three[1]) && three[2] != '\'';
            return is_lifetime ? 0 : quoted_length("'", false);
        }
        if (syntax_ != Syntax::javascript) return 0;
        if (rest_[0] == '`') return quoted_length("`", true);
        return rest_[0] == '/' && expects_a_value() ? quoted_length("/", false) : 0;
    }

    std::size_t raw_string_length() const {
        if (tokens_.empty() || tokens_.back().text.end() != rest_.begin()) return 0;
        const std::string_view prefix = tokens_.back().text;
        const std::string_view start = rest_.substr(0, longest_delimiter);
        if (syntax_ == Syntax::c && rest_[0] == '"' && (prefix == "R" || prefix == "u8R")) {
            return length_through(')' + std::string(start.substr(1, start.find('(') - 1)) + '"', 1);
        }
        const std::size_t hashes = start.find_first_not_of('#');
        if (syntax_ == Syntax::rust && (prefix == "r" || prefix == "br") &&
            hashes != std::string_view::npos && start[hashes] == '"') {
            return length_through('"' + std::string(hashes, '#'), hashes + 1);
        }
        return 0;
    }

    std::size_t quoted_length(std::string_view quote, bool spans_lines) const {
        std::size_t length = quote.size();
        while (length < rest_.size() && !rest_.substr(length).starts_with(quote)) {
            if (rest_[length] == '\n' && !spans_lines) return length;
            length += rest_[length] == '\\' ? 2 : 1;
        }
        return length + quote.size();
    }

    /// In JavaScript a slash begins a pattern there, and divides elsewhere.
    bool expects_a_value() const {
        if (tokens_.empty() || tokens_.back() == "return") return true;
        const Token& last = tokens_.back();
        return last.kind == Kind::symbol && last.text.size() == 1 && last != ")" && last != "]";
    }

    std::string_view rest_;
    Syntax syntax_;
    std::vector<Token> tokens_;
};

}  // namespace

std::string_view Token::contents() const {
    const std::size_t quote = text.starts_with(R"(""")") || text.starts_with("'''") ? 3 : 1;
    return text.size() < 2 * quote ? text.substr(0, 0)
                                   : text.substr(quote, text.size() - 2 * quote);
}

std::vector<Token> tokens_of(std::string_view source, Syntax syntax) {
    return Lexer(source, syntax).all();
}

}  // namespace sungka::arena
