#include "arena/cli/exchange.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/cli/terminal.hpp"

namespace sungka::arena {

void show_exchange(std::string_view bot, Transcript::Direction direction, std::string_view text,
                   bool beside_json) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        const std::string shown = fmt::format("{} {} {}", bot, static_cast<char>(direction), line);
        beside_json ? log::info(shown) : print(printable(shown) + '\n');
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    // If the bot hangs, the last line is the most useful one.
    flush_output();
}

}  // namespace sungka::arena
