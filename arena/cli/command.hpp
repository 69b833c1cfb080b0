/// What a command of `sungka` is, and the statuses that it may exit with.
#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "arena/options/settings.hpp"

namespace sungka::arena {

namespace exit_status {
inline constexpr int done = 0;
inline constexpr int answer_is_no = 1;
inline constexpr int bad_input = 2;
inline constexpr int no_verdict = 3;
inline constexpr int machine_failed = 4;
}  // namespace exit_status

inline constexpr OptionSpec json_flag{"json", "", "print one JSON object instead of text"};

struct Arguments {
    std::string_view command;
    Settings flags;
    std::vector<std::string> words;  ///< the arguments that are not flags

    /// After the first call, Ctrl-C asks for a stop instead of ending the program. A command that
    /// has stopped throws Stopped. Call it before starting a thread.
    std::function<std::stop_token()> stop_token;

    /// Throws InputError unless there is exactly one word. `what` names it in the error.
    const std::string& only_word(std::string_view what) const;
};

/// Removes the run's folder from `words`, whose others are the settings of a bot that a flag names.
std::string take_run_folder(const Arguments& arguments, std::vector<std::string>& words);

struct Command {
    std::string_view name;
    std::string_view operands;  ///< as the usage line shows them; empty if it takes none
    std::string_view summary;
    std::string_view details;
    std::string_view example;
    std::vector<OptionSpec> options;
    int (*run)(const Arguments&);
};

/// Reads the command's flags, and runs it or prints its help.
int run_command(const Command& command, const std::vector<std::string>& arguments,
                const std::function<std::stop_token()>& stop_token);

}  // namespace sungka::arena
