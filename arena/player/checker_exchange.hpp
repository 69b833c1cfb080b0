/// The lines that a check shows of its conversation with a bot.
#pragma once

#include <string>
#include <vector>

#include "arena/player/transcript.hpp"

namespace sungka::arena {

/// Keeps the first and last lines of a conversation of any length.
class Exchange {
public:
    void add(Transcript::Direction direction, std::string_view text);

    /// Each is printable.
    std::vector<std::string> lines() const;

private:
    std::vector<std::string> lines_;
    std::int64_t left_out_ = 0;
};

}  // namespace sungka::arena
