/// Splits a source file into words, strings and symbols, without its comments and spacing.
#pragma once

#include <string_view>
#include <vector>

#include "arena/submission/submission_names.hpp"

namespace sungka::arena {

struct Token {
    /// Only Python and C have `line_end`. Its text is the indentation of the next line.
    enum class Kind { word, string, symbol, line_end };

    Kind kind = Kind::symbol;
    std::string_view text;  ///< a part of the source

    /// A string's text without its quotes.
    std::string_view contents() const;

    bool operator==(std::string_view other) const { return text == other; }
};

/// Takes any bytes. What follows the first million tokens is one symbol, which bounds the memory.
std::vector<Token> tokens_of(std::string_view source, Syntax syntax);

}  // namespace sungka::arena
