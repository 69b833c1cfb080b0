/// PGN's tags and results, as tools write them and as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sungka::arena {

struct TagText {
    std::string_view name;
    std::string_view value;  ///< with its escapes
    std::size_t length;
};

/// The tag that `text` begins with, if its value is in straight, single or curly quotes.
std::optional<TagText> cut_tag(std::string_view text);

/// The same for a value with no quotes.
std::optional<TagText> cut_unquoted_tag(std::string_view text);

void unescape(std::string_view value, std::string& text);

/// Whether a move or a result ends at this letter.
bool ends_word(char letter);

struct ResultText {
    std::size_t start;
    std::size_t end;
    int halves;  ///< White's
};

/// The result, such as "1-0", "½ – ½" or "0:1", whose dash or colon begins at `at`.
std::optional<ResultText> result_around(std::string_view text, std::size_t at);

/// Like `trim`, but it also removes no-break spaces.
std::string_view trim_typed(std::string_view text);

}  // namespace sungka::arena
