#include "arena/player/checker_exchange.hpp"

#include "arena/base/display.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t first_lines = 6;
constexpr std::size_t last_lines = 12;
constexpr std::size_t longest_shown_line = 200;

}  // namespace

void Exchange::add(Transcript::Direction direction, std::string_view text) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    for (const std::string_view line : split(text, '\n')) {
        if (lines_.size() == first_lines + last_lines) {
            lines_.erase(lines_.begin() + first_lines);
            ++left_out_;
        }
        lines_.push_back({static_cast<char>(direction), ' '});
        lines_.back() += line.substr(0, longest_shown_line);
    }
}

std::vector<std::string> Exchange::lines() const {
    std::vector<std::string> shown;
    shown.reserve(lines_.size() + 1);
    for (const std::string& line : lines_) shown.push_back(printable(line));
    if (left_out_ > 0) {
        shown.insert(shown.begin() + first_lines, "  (" + count_of(left_out_, "more line") + ')');
    }
    return shown;
}

}  // namespace sungka::arena
