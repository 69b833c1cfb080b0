/// What the commands that start a run share.
#pragma once

#include "arena/cli/command.hpp"
#include "arena/model/plan.hpp"

namespace sungka::arena {

/// The flags that every such command takes.
std::vector<OptionSpec> playing_flags();

/// The flags, with the command's words as exactly two bots.
Settings with_two_bots(const Arguments& arguments);

/// The TOML file that the command names, overridden by the flags. The file may have `keys`, and
/// tables with these names.
Settings with_file(const Arguments& arguments, std::span<const OptionSpec> keys,
                   std::initializer_list<std::string_view> tables);

/// Plays the run that `settings` describe, and prints it. Returns the exit status.
int play_and_print(const Arguments& arguments, const Settings& settings,
                   std::string format = Plan{}.format);

}  // namespace sungka::arena
