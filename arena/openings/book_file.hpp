/// Opening books: text files with one position on each line, and # comments.
#pragma once

#include <string>
#include <vector>

#include <sungka/position.hpp>

namespace sungka::arena {

/// `name` is a path from `folder`, or else a shipped book's name. Throws InputError.
std::string find_book(const std::string& name, const std::string& folder);

/// The comments at the top of a book: the command that made it, and the rules that it is for.
std::string book_heading(std::string_view command, const Rules& rules);

/// Warns of a position that appears twice, which is kept once, and of a book for other rules.
std::vector<Position> read_book(const std::string& path, const Rules& rules);

}  // namespace sungka::arena
