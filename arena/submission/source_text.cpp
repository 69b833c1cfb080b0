#include "arena/submission/source_text.hpp"

#include <algorithm>
#include <cctype>

#include "engine/text.hpp"

namespace sungka::arena {
namespace {

bool is_in_word(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return std::isalnum(byte) != 0 || letter == '_' || letter == '$' || byte >= 0x80;
}

std::size_t length_through(std::string_view text, std::string_view closing, std::size_t from) {
    const std::size_t place = text.find(closing, from);
    return place == std::string_view::npos ? text.size() : place + closing.size();
}

/// Takes a comment, a literal, a word or one character off the front.
std::string_view next_token(std::string_view& text) {
    std::size_t length = 1;
    if (text.starts_with("//")) {
        length = length_through(text, "\n", 2);
    } else if (text.starts_with("/*")) {
        length = length_through(text, "*/", 2);
    } else if (text.starts_with(R"(""")")) {
        length = length_through(text, R"(""")", 3);
    } else if (text[0] == '"' || text[0] == '\'') {
        // The end of the line also ends the token, because the ' in 1'000 or Rust's 'a is never
        // closed.
        while (length < text.size() && text[length] != text[0] && text[length] != '\n') {
            length += text[length] == '\\' ? 2 : 1;
        }
        ++length;
    } else if (is_in_word(text[0])) {
        length = std::ranges::find_if_not(text, is_in_word) - text.begin();
    }
    const std::string_view token = text.substr(0, length);
    text.remove_prefix(token.size());
    return token;
}

bool is_comment(std::string_view token) {
    return token.starts_with("//") || token.starts_with("/*");
}

}  // namespace

std::string without_comments(std::string_view source) {
    std::string code;
    while (!source.empty()) {
        const std::string_view token = next_token(source);
        code += is_comment(token) ? " " : token;
    }
    return code;
}

std::string without_blanks(std::string_view text) {
    std::string dense(text);
    std::erase_if(dense, is_blank);
    return dense;
}

JavaOutline outline_java(std::string_view source) {
    JavaOutline outline;
    std::string_view previous;
    std::string_view type;
    int depth = 0;
    bool is_public = false;
    bool in_package = false;
    while (!source.empty()) {
        const std::string_view token = next_token(source);
        if (is_comment(token) || is_blank(token[0])) continue;
        const bool is_word = is_in_word(token[0]);
        depth += token == "{" ? 1 : token == "}" ? -1 : 0;
        in_package = (in_package || previous == "package") && (is_word || token == ".");
        if (in_package) {
            outline.package += token;
        } else if (depth == 0 && token == "public") {
            is_public = true;
        } else if (depth == 0 && is_word &&
                   (previous == "class" || previous == "interface" || previous == "enum" ||
                    previous == "record")) {
            type = token;
            if (is_public && outline.public_type.empty()) outline.public_type = type;
        } else if (previous == "void" && token == "main" && outline.main_type.empty()) {
            outline.main_type = type;
        }
        previous = token;
    }
    return outline;
}

}  // namespace sungka::arena
