/// Turns the user's settings for a bot into the Program that will run, with its files hashed.
#pragma once

#include "arena/model/entrant.hpp"
#include "arena/options/settings.hpp"

namespace sungka::arena {

struct NamedProgram {
    Program program;
    std::string name;  ///< for a bot that is given none
};

/// Reads `command`, `dir` and `files`. The values of `options` may name files too.
NamedProgram read_program(const Settings& bot, const std::vector<OptionSetting>& options = {});

/// Whether the program has the name of one of our own bots, in whatever folder.
bool is_built_in(const Program& program);

/// The value for `Program::homes`.
std::vector<std::string> homes_of(const Program& program,
                                  const std::vector<OptionSetting>& options);

}  // namespace sungka::arena
