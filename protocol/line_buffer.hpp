/// Cuts a stream of bytes into lines, in bounded memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sungka {

class LineBuffer {
public:
    explicit LineBuffer(std::size_t longest_line) : longest_line_(longest_line) {}

    /// Take every line before adding more: that is what bounds the memory.
    void add(std::string_view bytes);

    /// The next whole line without its LF or CRLF, valid until `add`. A line past the limit is
    /// dropped, however many pieces it comes in, and `take_overflow` tells of it.
    std::optional<std::string_view> next_line();

    /// Whether a line was too long since the last call.
    bool take_overflow();

    /// Removes and returns the start of a line whose end has not come. Valid until `add`.
    std::string_view take_unfinished();

private:
    std::size_t longest_line_;
    std::string bytes_;
    std::size_t start_ = 0;
    std::size_t searched_ = 0;
    bool dropping_ = false;
    bool overflowed_ = false;
};

}  // namespace sungka
