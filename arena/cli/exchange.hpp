/// Shows the lines between the arena and a bot as they pass.
#pragma once

#include "arena/player/transcript.hpp"

namespace sungka::arena {

/// Beside JSON it writes to the log, and otherwise to standard output.
void show_exchange(std::string_view bot, Transcript::Direction direction, std::string_view text,
                   bool beside_json);

}  // namespace sungka::arena
