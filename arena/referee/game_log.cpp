#include "arena/referee/game_log.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t kept_at_each_end = 32 * kibibyte;

}  // namespace

void GameLog::add(std::string_view text) {
    const std::size_t first = std::min(text.size(), kept_at_each_end - start_.size());
    start_ += text.substr(0, first);
    end_ += text.substr(first);
    const std::size_t excess = end_.size() - std::min(end_.size(), kept_at_each_end);
    end_.erase(0, excess);
    left_out_ += excess;
}

std::string GameLog::take() {
    const GameLog log = std::exchange(*this, {});
    const std::string gap =
        log.left_out_ > 0 ? fmt::format("\n--- {} bytes are left out\n", log.left_out_) : "";
    return valid_utf8(log.start_ + gap + log.end_);
}

}  // namespace sungka::arena
