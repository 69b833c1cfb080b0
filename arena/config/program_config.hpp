/// From the way a user names a bot to the Program that will run, with its files hashed.
#pragma once

#include "arena/config/settings.hpp"
#include "arena/model/entrant.hpp"

namespace sungka::arena {

struct NamedProgram {
    Program program;
    std::string name;  ///< for a bot that is given none
};

/// Reads `command`, `dir` and `files`.
NamedProgram read_program(const Settings& bot);

}  // namespace sungka::arena
