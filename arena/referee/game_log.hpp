/// A bot's standard error in one game, kept to a fixed size.
#pragma once

#include <string>
#include <string_view>

namespace sungka::arena {

/// Keeps the start and the end, since a flood's first and last lines tell the most.
class GameLog {
public:
    void add(std::string_view text);

    /// Returns valid UTF-8, and leaves the log empty.
    std::string take();

private:
    std::string start_;
    std::string end_;
    std::size_t left_out_ = 0;
};

}  // namespace sungka::arena
