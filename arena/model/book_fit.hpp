/// Which books suit which rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <sungka/rules.hpp>

namespace sungka::arena {

/// A book's openings are positions in the first round, after its first moves. So they stay balanced
/// under rules that differ only in how a round opens and in what happens after the round.
bool same_books_apply(const Rules& one, const Rules& other);

/// The name of the shipped book that suits these rules. Every preset has one.
std::optional<std::string_view> shipped_book_for(const Rules& rules);

/// How to play from balanced openings under these rules, as the end of a sentence.
std::string book_advice(const Rules& rules);

}  // namespace sungka::arena
