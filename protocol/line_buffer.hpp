/// Cuts a stream of bytes into lines, in bounded memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sungka {

class LineBuffer {
public:
    explicit LineBuffer(std::size_t longest_line) : longest_line_(longest_line) {}

    /// To keep the memory bounded, read all lines with `next_line` before adding more bytes.
    void add(std::string_view bytes);

    /// The next whole line without its LF or CRLF, valid until `add`. A line that is too long is
    /// dropped, even if it arrives in pieces, and `take_overflow` reports it.
    std::optional<std::string_view> next_line();

    /// Whether a line was too long since the last call.
    bool take_overflow();

    /// Removes and returns a last line that has no line end yet. Valid until `add`.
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
