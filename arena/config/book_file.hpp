/// Opening books: text files with one position on each line, and # comments.
#pragma once

#include <string>
#include <vector>

#include <sungka/position.hpp>

namespace sungka::arena {

/// `name` is a path from `folder`, or else a shipped book's name. Throws InputError.
std::string find_book(const std::string& name, const std::string& folder);

/// A position that stands twice is kept once, with a warning.
std::vector<Position> read_book(const std::string& path, const Rules& rules);

}  // namespace sungka::arena
