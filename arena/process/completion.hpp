/// Runs a program that is not a bot, such as a compiler, to its end.
#pragma once

#include <stop_token>

#include "arena/process/channel.hpp"

namespace sungka::arena {

struct Completion {
    std::string output;
    std::string error_output;  ///< only the start, which has a compiler's first errors
    std::string failure;       ///< follows the program's name; empty if it exited with status 0
    bool passed_limit = false;
};

/// Kills the program if it runs longer than `longest` or outputs more than `largest_output`. Throws
/// Stopped soon after `stop` is requested.
Completion run_to_end(Channel& channel, Duration longest, std::size_t largest_output,
                      const std::stop_token& stop = {});

}  // namespace sungka::arena
