#include "protocol/line_buffer.hpp"

#include <utility>

namespace sungka {

void LineBuffer::add(std::string_view bytes) {
    bytes_.erase(0, start_);
    searched_ -= std::exchange(start_, 0);
    bytes_ += bytes;
}

std::optional<std::string_view> LineBuffer::next_line() {
    while (start_ < bytes_.size()) {
        const std::size_t end = bytes_.find('\n', searched_);
        const bool whole = end != std::string::npos;
        searched_ = whole ? end + 1 : bytes_.size();

        std::string_view line(bytes_.data() + start_, (whole ? end : searched_) - start_);
        if (line.ends_with('\r')) line.remove_suffix(1);
        if (line.size() > longest_line_ && !dropping_) dropping_ = overflowed_ = true;
        if (whole || dropping_) start_ = searched_;
        if (!whole) break;
        if (!std::exchange(dropping_, false)) return line;
    }
    return std::nullopt;
}

bool LineBuffer::take_overflow() {
    return std::exchange(overflowed_, false);
}

std::string_view LineBuffer::take_unfinished() {
    searched_ = bytes_.size();
    return std::string_view(bytes_).substr(std::exchange(start_, searched_));
}

}  // namespace sungka
