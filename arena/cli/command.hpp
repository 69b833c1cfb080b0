/// What a command of `sungka` is, and the statuses that it may exit with.
#pragma once

#include <string>
#include <vector>

#include "arena/config/keys.hpp"

namespace sungka::arena {

namespace exit_status {
inline constexpr int done = 0;
inline constexpr int answer_is_no = 1;
inline constexpr int bad_input = 2;
inline constexpr int no_verdict = 3;
inline constexpr int machine_failed = 4;
}  // namespace exit_status

struct Arguments {
    std::string_view command;
    Settings flags;
    std::vector<std::string> words;  ///< all that is not a flag

    /// Throws InputError unless there is exactly one word, which is `what`.
    const std::string& only_word(std::string_view what) const;
};

struct Command {
    std::string_view name;
    std::string_view operands;  ///< as the usage line shows them; empty if it takes none
    std::string_view summary;
    std::string_view details;
    std::string_view example;
    std::vector<Key> keys;
    int (*run)(const Arguments&);
};

/// Reads the command's flags, and runs it or prints its help.
int run_command(const Command& command, const std::vector<std::string>& arguments);

}  // namespace sungka::arena
