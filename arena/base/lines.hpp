/// A text file as lines, in UTF-8 or in an encoding that the user names.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace sungka::arena {

using TextVisitor = std::function<void(std::string_view)>;

/// Streams a text to a visitor, in pieces of any size.
using TextSource = std::function<void(const TextVisitor&)>;

/// Passes each line to `take`, without its line end or a byte-order mark. An InputError from `take`
/// gets the prefix "name:line". A line longer than `longest_line` is refused.
void for_each_line(const std::string& name, const TextSource& source, std::size_t longest_line,
                   const TextVisitor& take);

/// Streams the file as UTF-8. `encoding` is a name that iconv knows. Throws InputError for any
/// other, and for bytes that are not in that encoding.
void read_decoded(const std::string& path, const std::string& encoding, const TextVisitor& take);

/// `bytes` as UTF-8, or nothing if they are not in that encoding.
std::optional<std::string> decoded(std::string bytes, const std::string& encoding);

}  // namespace sungka::arena
